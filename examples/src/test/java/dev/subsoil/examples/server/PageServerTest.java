package dev.subsoil.examples.server;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Direction;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import java.io.IOException;
import java.net.Socket;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageServerTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Recorder<DigInput, DigSnapshot> GAME = Played.dig(Played.saltglow(5), 600);
    private static final String REPLAY = DigJson.write(GAME.replay());
    private static final long SCORE = GAME.replay().outcome().score();

    private record Answer(int status, String headers, String body) {
        JsonNode json() throws IOException {
            return JSON.readTree(body);
        }

        String refusal() throws IOException {
            return status + " " + json().path("message").asText();
        }
    }

    @TempDir
    Path scores;

    @TempDir
    Path jar;

    private final List<String> problems = new CopyOnWriteArrayList<>();
    private PageServer server;

    @BeforeEach
    void start() throws IOException {
        SaveFiles.write(jar.resolve("page/index.html"), "<canvas>");
        SaveFiles.write(jar.resolve("page/subsoil/index.js"), "export {};");
        SaveFiles.write(jar.resolve("page/art/two words.png"), "picture");
        SaveFiles.write(jar.resolve("private.json"), "{}");
        server = new PageServer(0, new URLClassLoader(new URL[] {jar.toUri().toURL()}, null), scores, problems::add);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void digScoresAreListedHighestFirstAndSurviveARestart() throws IOException {
        Replay<DigInput, DigSnapshot> idle = Played.dig(Played.saltglow(6), 330).replay();
        assertThat(idle.outcome().score()).isBetween(1L, SCORE - 1);

        assertThat(post("dig", "Low", DigJson.write(idle)).body()).isEqualTo("{\"place\":1}");
        assertThat(post("dig", "High", REPLAY).body()).isEqualTo("{\"place\":1}");
        restart();

        assertThat(table("dig"))
                .containsExactly("High " + SCORE, "Low " + idle.outcome().score());
        assertThat(table("mines")).isEmpty();
        assertThat(problems).isEmpty();
    }

    @Test
    void theTenFastestWinsAreListed() throws IOException {
        List<Long> times = new ArrayList<>();
        while (times.size() < 12) {
            String win = Played.win(Played.board(), 1000);
            long millis = MinesJson.readReplay(win).outcome().score();
            if (millis > 0) { // The first reveal can win a board.
                times.add(millis);
                long place = times.stream().filter(other -> other <= millis).count();
                assertThat(post("mines", "Ada", win).body()).isEqualTo("{\"place\":" + place + "}");
            }
        }
        assertThat(table("mines"))
                .isEqualTo(times.stream()
                        .sorted()
                        .limit(10)
                        .map(millis -> "Ada " + millis)
                        .toList());
    }

    @Test
    void aDigGameCountsOnceHoweverItIsSpelled() throws IOException {
        assertThat(post("dig", "Ada", REPLAY).status()).isEqualTo(201);
        restart();
        DigCombat again = DigCombat.createDigCombat(Played.saltglow(5));
        Recorder<DigInput, DigSnapshot> padded = Recorder.start(again);
        again.step(DigInput.of(Direction.UP, false)); // Nobody can move yet.
        GAME.replay().inputs().stream().skip(1).forEach(again::step);
        assertThat(padded.replay()).isNotEqualTo(GAME.replay());

        for (byte[] copy : List.of(
                REPLAY.getBytes(UTF_8),
                REPLAY.getBytes(UTF_16),
                JSON.readTree(REPLAY).toPrettyString().getBytes(UTF_8),
                DigJson.write(GAME.save()).getBytes(UTF_8),
                DigJson.write(padded.replay()).getBytes(UTF_8),
                DigJson.write(Played.dig(Played.saltglow(5).withRules(2), 600).replay())
                        .getBytes(UTF_8))) {
            assertThat(send("POST /scores/dig?name=Bob", copy).refusal())
                    .isEqualTo("409 this game has been counted already");
        }
        assertThat(table("dig")).containsExactly("Ada " + SCORE);
    }

    @Test
    void aBoardCountsOnceEvenIfItIsPlayedFaster() throws IOException {
        MinesweeperGame board = Played.board();
        while (MinesJson.readReplay(Played.win(board, 1)).outcome().score() == 0) {
            board = Played.board();
        }
        assertThat(post("mines", "Ada", Played.win(board, 900)).status()).isEqualTo(201);
        assertThat(post("mines", "Bob", Played.win(board, 500)).status()).isEqualTo(409);
    }

    @Test
    void aRefusalSaysWhyAndListsNothing() throws IOException {
        String unfinished = DigJson.write(
                Recorder.start(DigCombat.createDigCombat(Played.saltglow(1))).replay());
        String moreLives =
                DigJson.write(Played.dig(Played.saltglow(5).withLives(4), 600).replay());
        String chosen = Played.win(
                MinesweeperGame.create(BoardConfig.beginner().withNoGuess(true).withSeed(3)), 900);

        assertThat(post("dig", "Ada", unfinished).refusal()).startsWith("422 not ranked: the game is unfinished");
        assertThat(post("dig", "Ada", moreLives).refusal())
                .startsWith("422 not ranked")
                .contains("lives");
        assertThat(post("mines", "Ada", chosen).refusal())
                .startsWith("422 not ranked")
                .contains("another seed");
        assertThat(post("mines", "Ada", REPLAY).refusal()).startsWith("400 the replay cannot be read: ");
        assertThat(post("dig", "Ada", "").refusal()).startsWith("400 the replay cannot be read: ");
        assertThat(post("dig", "Ada", REPLAY.substring(0, 900)).refusal()).startsWith("400 the replay cannot be read");
        assertThat(post("chess", "Ada", REPLAY).refusal()).startsWith("405 use GET, or POST a replay to /scores/dig");
        assertThat(table("dig")).isEmpty();
        assertThat(table("mines")).isEmpty();
    }

    @Test
    void aNameStaysText() throws IOException {
        assertThat(post("dig", " \u00a0", REPLAY).refusal()).startsWith("400 the name is blank");
        assertThat(send("POST /scores/dig", REPLAY.getBytes(UTF_8)).refusal()).startsWith("400 the name is blank");
        assertThat(post("dig", "a".repeat(25), REPLAY).refusal()).contains("has 25 characters", "up to 24");
        assertThat(post("dig", "two\nlines", REPLAY).refusal()).contains("control character");
        assertThat(post("dig", "\u202Ekcab", REPLAY).refusal()).contains("control character");

        String name = "<b>\"../Zoë\" & 李+😀</b>";
        assertThat(post("dig", name, REPLAY).status()).isEqualTo(201);
        restart();
        assertThat(table("dig")).containsExactly(name + " " + SCORE);
        assertThat(get("/scores/dig").headers()).contains("application/json", "nosniff");
    }

    @Test
    void anUploadHasALimitOfSize() throws IOException {
        String full = REPLAY + " ".repeat(PageServer.MOST_BYTES - REPLAY.length());
        assertThat(post("dig", "Ada", full + " ").refusal()).isEqualTo("413 the replay is over the limit of 2 MB");
        assertThat(post("dig", "Ada", full.repeat(4)).status()).isEqualTo(413);
        assertThat(post("dig", "Ada", full).status()).isEqualTo(201);
    }

    @Test
    void uploadsHaveALimitOfRateButReadingHasNone() throws IOException {
        for (int i = 0; i < PageServer.UPLOADS_A_MINUTE; i++) {
            assertThat(post("dig", "Ada", "{}").status()).isEqualTo(400);
        }
        Answer refused = post("dig", "Ada", REPLAY);
        assertThat(refused.refusal()).matches("429 the server takes 20 replays a minute; try again in \\d+ s");
        assertThat(refused.headers()).containsIgnoringCase("Retry-After: ");
        assertThat(table("dig")).isEmpty();
    }

    @Test
    void theRateLimitLetsGoAfterAMinute() {
        AtomicLong seconds = new AtomicLong();
        RateLimit limit = new RateLimit(2, () -> seconds.get() * 1_000_000_000);
        List<Long> waits = new ArrayList<>();
        for (int now : new int[] {0, 20, 45, 59, 60, 61, 80}) {
            seconds.set(now);
            waits.add(limit.secondsToWait());
        }
        assertThat(waits).containsExactly(0L, 0L, 15L, 1L, 0L, 19L, 0L);
    }

    @Test
    void otherSitesCanNeitherPostNorRead() throws IOException {
        byte[] replay = REPLAY.getBytes(UTF_8);
        String own = "Host: localhost:7480\r\n";
        for (String headers : List.of(
                own + "Origin: http://other.test\r\n",
                own + "Origin: http://localhost:8000\r\n",
                own + "Origin: null\r\n",
                "Host: other.test:7480\r\nOrigin: http://other.test:7480\r\n",
                "Host: localhost.other.test\r\n")) {
            assertThat(send("POST /scores/dig?name=Eve", headers, replay).refusal())
                    .startsWith("403 this server");
            assertThat(send("GET /scores/dig", headers, new byte[0]).status()).isEqualTo(403);
        }
        assertThat(get("/").headers())
                .containsIgnoringCase("Cross-Origin-Resource-Policy: same-origin")
                .contains("frame-ancestors 'none'")
                .doesNotContainIgnoringCase("Access-Control");
        assertThat(send("POST /scores/dig?name=Ada", own + "Origin: http://localhost:7480\r\n", replay)
                        .status())
                .isEqualTo(201);
    }

    @Test
    void onlyThePagesFilesAreServed() throws IOException {
        assertThat(get("/").body()).contains("<canvas");
        assertThat(get("/art/two%20words.png").body()).isEqualTo("picture");
        assertThat(get("/subsoil/index.js").headers()).contains("text/javascript");
        for (String path : List.of("/../private.json", "/%2e%2e/private.json", "/subsoil", "/no.js")) {
            assertThat(get(path).refusal()).startsWith("404 there is no such file");
        }
    }

    @Test
    void aDamagedScoreIsNamedAndLeftAlone() throws IOException {
        post("dig", "Ada", REPLAY);
        List<String> damaged = List.of("", "null", "[]", "{\"name\": \"Eve\"", "{\"name\": \"Eve\"}");
        for (String text : damaged) {
            Files.writeString(scores.resolve("dig/" + text.length() + ".score.json"), text);
        }
        restart();
        assertThat(table("dig")).containsExactly("Ada " + SCORE);
        assertThat(problems).hasSameSizeAs(damaged).allMatch(problem -> problem.contains(".score.json is left out"));
        assertThat(scores.resolve("dig/4.score.json")).hasContent("null");
    }

    @Test
    void aScoreThatCannotBeKeptIsNotListed() throws IOException {
        Files.delete(scores.resolve("dig"));
        Files.writeString(scores.resolve("dig"), "in the way");
        assertThat(post("dig", "Ada", REPLAY).refusal()).startsWith("500 the server could not keep the score");
        assertThat(problems).hasSize(1);
        assertThat(table("dig")).isEmpty();
    }

    @Test
    void aTakenPortIsAMessage() {
        int port = server.address().getPort();
        assertThatThrownBy(() -> new PageServer(port, getClass().getClassLoader(), scores, problems::add).close())
                .isInstanceOf(SubsoilException.class)
                .hasMessageStartingWith("cannot listen on port " + port);
    }

    private void restart() throws IOException {
        stop();
        start();
    }

    private List<String> table(String game) throws IOException {
        Answer answer = get("/scores/" + game);
        assertThat(answer.status()).isEqualTo(200);
        List<String> rows = new ArrayList<>();
        answer.json().forEach(row -> rows.add(row.get("name").asText() + " " + row.get("score")));
        return rows;
    }

    private Answer get(String path) throws IOException {
        return send("GET " + path, new byte[0]);
    }

    private Answer post(String game, String name, String body) throws IOException {
        return send("POST /scores/" + game + "?name=" + URLEncoder.encode(name, UTF_8), body.getBytes(UTF_8));
    }

    private Answer send(String request, byte[] body) throws IOException {
        return send(request, "Host: " + server.address().getAuthority() + "\r\n", body);
    }

    /** The JDK's client would not let a test name the host. */
    private Answer send(String request, String headers, byte[] body) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            String head = request + " HTTP/1.1\r\n" + headers + "Connection: close\r\nContent-Length: " + body.length;
            socket.getOutputStream().write((head + "\r\n\r\n").getBytes(UTF_8));
            socket.getOutputStream().write(body);
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Answer(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
        }
    }
}
