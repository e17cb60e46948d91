package dev.subsoil.mines.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Fixtures;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds this build to the games that each release played and the files that it wrote. */
class MinesCorpusTest {
    private static final List<JsonNode> GAMES = linesOfEachRelease("games");

    static Stream<Named<JsonNode>> games() {
        return GAMES.stream().map(game -> Named.of(text(game, "name") + ", edition " + edition(game), game));
    }

    static List<JsonNode> layouts() {
        return linesOfEachRelease("layouts");
    }

    private static List<JsonNode> linesOfEachRelease(String file) {
        return Stream.of("1.0.0", "1.1.0")
                .flatMap(release ->
                        Fixtures.jsonLines(Fixtures.resource("corpus/" + release + "/" + file + ".jsonl")).stream())
                .toList();
    }

    private static int edition(JsonNode game) {
        return Fixtures.json(text(game, "save")).get("rules").asInt();
    }

    @ParameterizedTest
    @MethodSource("games")
    void theReplayVerifies(JsonNode game) {
        Board released = MinesJson.readBoard(text(game, "firstBoard"));
        Verdict verdict = replay(game).verify(MinesweeperGame.of(released));
        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("games")
    void theSaveHasTheSameFuture(JsonNode game) {
        MinesweeperGame loaded = load(game);
        assertThat(playFuture(game, loaded, event -> {})).isEqualTo(text(game, "future"));
        MinesweeperGame last = MinesweeperGame.from(MinesJson.readSnapshot(text(game, "lastSave")));
        assertThat(loaded.checksum()).isEqualTo(last.checksum());
        assertThat(releasedColumns(loaded.statistics())).isEqualTo(rows(game));
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyFileOpensWhole(JsonNode game) {
        assertKeeps(text(game, "config"), MinesJson.write(MinesJson.readConfig(text(game, "config"))));
        assertKeeps(text(game, "board"), MinesJson.write(MinesJson.readBoard(text(game, "board"))));
        assertKeeps(text(game, "view"), MinesJson.write(MinesJson.readView(text(game, "view"))));
        assertKeeps(text(game, "replay"), MinesJson.write(replay(game)));
        for (String save : List.of(text(game, "save"), text(game, "lastSave"))) {
            assertKeeps(save, MinesJson.write(MinesJson.readSnapshot(save)));
        }
        assertThat(releasedColumns(Statistics.parseCsv(text(game, "statistics"))))
                .isEqualTo(rows(game));
        if (edition(game) > 1) {
            assertKeepsCells(
                    text(game, "statistics"),
                    Statistics.parseCsv(text(game, "statistics")).toCsv());
        }
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void eachSeedLaysWhatItLaid(JsonNode line) {
        BoardConfig config = MinesJson.readConfig(line.get("config").toString());
        for (JsonNode laid : line.get("laid")) {
            String[] words = laid.asText().split(" ", -1);
            Cell first = Cell.of(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
            assertThat(Traces.layout(config.withSeed(Long.parseLong(words[0])), first))
                    .as(laid.asText())
                    .isEqualTo(words[3]);
        }
    }

    @Test
    void theFuturesReachEveryReleasedEventAndAction() {
        Set<MinesEvent.Kind> kinds = EnumSet.noneOf(MinesEvent.Kind.class);
        GAMES.forEach(game -> playFuture(game, load(game), event -> kinds.add(event.kind())));
        assertThat(kinds).containsAll(EnumSet.range(MinesEvent.Kind.CELLS_REVEALED, MinesEvent.Kind.RETRIED));
        assertThat(GAMES.stream()
                        .flatMap(game -> replay(game).inputs().stream())
                        .map(MinesInput::action))
                .containsAll(EnumSet.range(MinesInput.Action.NONE, MinesInput.Action.RETRY));
    }

    @Test
    void theSavesHaveEveryOptionalKeyAndEverySwitchBothWays() {
        for (String optional : List.of(
                "/layout",
                "/config/mines",
                "/statistics/0",
                "/retries",
                "/fixedLayout",
                "/activity",
                "/config/lives",
                "/config/autoFlag",
                "/config/start",
                "/config/minBbbv",
                "/config/maxBbbv",
                "/config/allowPause",
                "/config/mode",
                "/statistics/0/id",
                "/statistics/0/mode",
                "/statistics/0/seed",
                "/statistics/0/solvedBbbv",
                "/statistics/0/mistakes")) {
            assertThat(saves().map(save -> save.at(optional).isMissingNode()))
                    .as(optional)
                    .contains(true, false);
        }
        for (String key :
                List.of("started", "paused", "assisted", "recorded", "config/questionMarks", "config/noGuess")) {
            assertThat(valuesAt(key)).as(key).containsOnly("true", "false");
        }
        for (String key : List.of("restarts", "undone", "frameTime", "moves", "config/minGrade", "config/maxGrade")) {
            assertThat(valuesAt(key)).as(key).hasSizeGreaterThan(1);
        }
        assertThat(saves().flatMap(save -> save.findValuesAsText("retry").stream()))
                .contains("true");
        assertThat(valuesAt("config/firstClick")).containsOnly("safe", "opening", "unprotected");
        assertThat(valuesAt("timePrecision")).containsOnly("0", "1", "2", "3");
        assertThat(String.join("", valuesAt("view"))).contains("?", "F", "Q", "*", "!", "X");
    }

    private static Stream<JsonNode> saves() {
        return GAMES.stream().map(game -> Fixtures.json(text(game, "save")));
    }

    private static Set<String> valuesAt(String path) {
        return saves().map(save -> save.at("/" + path).asText()).collect(Collectors.toSet());
    }

    private static String playFuture(JsonNode game, MinesweeperGame loaded, Consumer<MinesEvent> heard) {
        List<MinesInput> inputs = replay(game).inputs();
        return String.join(" ", Traces.play(loaded, inputs.subList((int) loaded.stepCount(), inputs.size()), heard));
    }

    /** A later layout may add keys and raise the version, but it must keep each value that was read. */
    private static void assertKeeps(String released, String rewritten) {
        assertKeeps(Fixtures.json(released), Fixtures.json(rewritten), "");
    }

    private static void assertKeeps(JsonNode released, JsonNode rewritten, String path) {
        if (released.isObject()) {
            released.forEachEntry((key, value) -> assertKeeps(value, rewritten.path(key), path + "/" + key));
        } else if (released.isArray()) {
            assertThat(rewritten.size()).as(path).isEqualTo(released.size());
            for (int i = 0; i < released.size(); i++) {
                assertKeeps(released.get(i), rewritten.get(i), path + "/" + i);
            }
        } else if (!path.endsWith("/version")) {
            assertThat(rewritten).as(path).isEqualTo(released);
        }
    }

    /** A later release may add columns, but it must keep each cell that was read. No cell of the corpus is quoted. */
    private static void assertKeepsCells(String released, String rewritten) {
        List<Map<String, String>> before = cellsByColumn(released);
        List<Map<String, String>> after = cellsByColumn(rewritten);
        assertThat(after).hasSameSizeAs(before);
        for (int row = 0; row < before.size(); row++) {
            assertThat(after.get(row)).containsAllEntriesOf(before.get(row));
        }
    }

    private static List<Map<String, String>> cellsByColumn(String csv) {
        List<String[]> lines = csv.lines().map(line -> line.split(",", -1)).toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> lines.get(0)[i], i -> cells[i])))
                .toList();
    }

    /** Reads the first eight columns of the released CSV without the library, with each time in milliseconds. */
    private static List<String> rows(JsonNode game) {
        return text(game, "statistics")
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1))
                .map(cells -> {
                    cells[4] = new BigDecimal(cells[4]).movePointRight(3).toPlainString();
                    return List.of(cells).subList(0, 8).toString();
                })
                .toList();
    }

    private static List<String> releasedColumns(Statistics statistics) {
        return statistics.results().stream()
                .map(MinesCorpusTest::releasedColumns)
                .toList();
    }

    private static String releasedColumns(GameResult row) {
        return List.of(
                        row.rows(),
                        row.columns(),
                        row.mines(),
                        row.success(),
                        row.millis(),
                        row.bbbv(),
                        row.clicks(),
                        row.assisted())
                .toString();
    }

    private static MinesweeperGame load(JsonNode game) {
        return MinesweeperGame.from(MinesJson.readSnapshot(text(game, "save")));
    }

    private static Replay<MinesInput, MinesSnapshot> replay(JsonNode game) {
        return MinesJson.readReplay(text(game, "replay"));
    }

    private static String text(JsonNode game, String key) {
        return game.get(key).asText();
    }
}
