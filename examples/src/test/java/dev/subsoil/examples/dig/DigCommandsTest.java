package dev.subsoil.examples.dig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.dig.DigJson;
import dev.subsoil.examples.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigCommandsTest {
    private record Result(int status, String out, String err) {
        String lastLine() {
            return out.lines().reduce((earlier, later) -> later).orElseThrow();
        }
    }

    @TempDir
    Path folder;

    @Test
    void theTourEndsWithIdenticalGamesAndAVerifiedReplay() {
        Result tour = run("demo --text");

        assertThat(tour.status()).isZero();
        assertThat(tour.out())
                .contains("clear in round 1", "@", "Every step and every event was identical.", "verified: score");
    }

    @ParameterizedTest
    @ValueSource(strings = {"saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do", "games/honey-seam.json"})
    void aPrintedConfigIsValidAndVerifiesARecordingOfItsGame(String game) {
        write("config.json", run("dig config " + game).out());

        assertThat(run("dig check ~config.json").out()).contains("is valid");
        assertThat(run("dig run " + game + " --bot --seconds 8 --record ~replay.json")
                        .out())
                .contains("after 480 steps");
        assertThat(run("dig verify ~replay.json --config ~config.json").out()).startsWith("verified");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed 2", "--difficulty easy", "--round 2"})
    void aReplayVerifiesOnlyUnderTheOptionsThatItWasPlayedWith(String option) {
        write("in.txt", "400 down");
        run("dig run saltglow --inputs ~in.txt --record ~replay.json " + option);

        assertThat(run("dig verify ~replay.json --config saltglow " + option).status())
                .isZero();
        Result refused = run("dig verify ~replay.json --config saltglow");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).startsWith("not verified");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 24, 60, 144, 997})
    void theFrameRateDoesNotChangeTheGame(int fps) {
        write("in.txt", "300 -\n31 left\n1 - fire\n1 -\n1 - fire\n47 up\n1 right fire\n200 down");
        String command = "dig run saltglow --inputs ~in.txt --json";

        assertThat(run(command + " --fps " + fps).out())
                .contains("\"harpoon\"")
                .isEqualTo(run(command).out());
    }

    @Test
    void aRunThatIsSavedAndLoadedEndsLikeAnUnbrokenOne() {
        write("first.txt", "250 up");
        write("second.txt", "90 left\n5 - fire");
        write("both.txt", "250 up\n90 left\n5 - fire");
        run("dig run rootbound --inputs ~first.txt --save ~save.json");

        assertThat(run("dig run rootbound --inputs ~second.txt --load ~save.json --json")
                        .lastLine())
                .contains("\"step\":345")
                .isEqualTo(run("dig run rootbound --inputs ~both.txt --json").lastLine());
    }

    @Test
    void aRecordingRunsOnThroughSavesAndVerifiesFromTheTrueStart() {
        write("in.txt", "250 up");
        run("dig run rootbound --inputs ~in.txt --save ~save.json --record ~first.json");
        run("dig run rootbound --inputs ~in.txt --load ~save.json --save ~save.json");

        assertThat(run("dig run rootbound --inputs ~in.txt --load ~save.json --record ~all.json")
                        .err())
                .isEmpty();
        assertThat(run("dig verify ~all.json --config rootbound").out().strip())
                .startsWith("verified")
                .contains("after 750 steps", "not ranked: the game is unfinished");
    }

    @Test
    void aSaveWhoseRecordingIsOfAnotherGameStillLoadsWithANote() {
        write("in.txt", "250 up");
        run("dig run rootbound --inputs ~in.txt --record ~save.json.replay");
        run("dig run rootbound --inputs ~in.txt --save ~save.json --seed 9");
        write("save.json", DigJson.write(DigJson.readSnapshot(SaveFiles.read(folder.resolve("save.json")))));

        Result result = run("dig run rootbound --inputs ~in.txt --load ~save.json --record ~rest.json");

        assertThat(result.out()).contains("after 500 steps");
        assertThat(result.err()).contains("The game goes on, but cannot be ranked", "another config");
    }

    @Test
    void aSaveOfTwoSittingsRanksUnderItsOwnEdition() {
        write("in.txt", "400 down");
        write("end.txt", "200 -\ncommand give-up\n200 -\n".repeat(4));
        run("dig run saltglow --rules 1 --inputs ~in.txt --save ~save.json");
        run("dig run saltglow --inputs ~end.txt --load ~save.json --save ~save.json");

        Result ranked = run("dig verify ~save.json --config saltglow --rules 1");
        Result refused = run("dig verify ~save.json --config saltglow");

        assertThat(ranked.status()).isZero();
        assertThat(ranked.out()).contains("(game-over)").containsPattern("(?m)^ranked: score [1-9]");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).contains("under edition 1", "add --rules 1", "not ranked");
    }

    @Test
    void severalSeatsPlayFromAFileAtAnyFrameRateAndTheirReplayVerifies() {
        write(
                "in.txt",
                "400 -\n40 left | right fire\n- | command give-up\n- | command give-up\n200 down | down | command drop-out");
        String command = "dig run saltglow --players 3 --inputs ~in.txt --record ~replay.json";

        assertThat(run(command).out())
                .contains("seat 0: score", "lives 2")
                .isEqualTo(run(command + " --fps 50").out());
        assertThat(run("dig verify ~replay.json --config saltglow --players 3").status())
                .isZero();
        assertThat(run("dig verify ~replay.json --config saltglow").out()).contains("config.players");
        assertThat(run("dig run saltglow --players 5 --bot").err()).contains("--players: 5 is out of range");
    }

    @Test
    void anUpgradeIntoAGameOfAnotherNameMustBeMeant() {
        write("in.txt", "9 down");
        write("a.json", "{\"extends\": \"saltglow\", \"name\": \"A\"}");
        write("b.json", "{\"extends\": \"saltglow\", \"name\": \"B\"}");
        run("dig run ~a.json --inputs ~in.txt --save ~save.json --difficulty easy");
        String upgrade = "dig run ~b.json --inputs ~in.txt --load ~save.json --upgrade";

        assertThat(run(upgrade).err()).contains("is a save of \"A\", not of \"B\"", "--other-name");
        assertThat(run(upgrade + " --other-name").err()).contains("kept the moment");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "~my.json --save ~my.json",
                "saltglow --save ~in.txt",
                "saltglow --load ~save.json --record ~save.json",
                "saltglow --record ~save.json",
                "saltglow --save ~new.json --record ~new.json"
            })
    void noRunReplacesAnInputAnotherOutputOrAFileOfAnotherKind(String arguments) throws IOException {
        write("in.txt", "9 down");
        write("my.json", "{\"extends\": \"saltglow\"}");
        run("dig run saltglow --inputs ~in.txt --save ~save.json");
        String save = Files.readString(folder.resolve("save.json"));

        assertThat(run("dig run " + arguments + " --inputs ~in.txt").status()).isEqualTo(2);

        assertThat(folder.resolve("save.json")).hasContent(save);
        assertThat(folder.resolve("my.json")).content().contains("extends");
        assertThat(folder.resolve("in.txt")).hasContent("9 down");
        assertThat(folder.resolve("new.json")).doesNotExist();
    }

    @Test
    void printsUtf8InAnyLocale() throws Exception {
        write("star.json", "{\"extends\": \"rootbound\", \"extra\": {\"letters\": \"ÉTOILE\"}}");
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "dig",
                "config",
                folder.resolve("star.json").toString());
        command.environment().put("LC_ALL", "C");

        byte[] printed =
                command.redirectErrorStream(true).start().getInputStream().readAllBytes();

        assertThat(new String(printed, StandardCharsets.UTF_8)).contains("\"ÉTOILE\"");
    }

    @Test
    void jsonLinesAreEventsWhosePointsAddUpToTheFinalScore() throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        for (String line :
                run("dig run rootbound --bot --seconds 10 --json").out().lines().toList()) {
            lines.add(new ObjectMapper().readTree(line));
        }
        JsonNode end = lines.remove(lines.size() - 1);

        assertThat(lines.get(0).get("kind").asText()).isEqualTo("round-start");
        assertThat(lines).allMatch(event -> event.has("step"));
        assertThat(end.get("checksum").asText()).matches("[0-9a-f]{16}");
        assertThat(end.at("/state/score").asLong())
                .isPositive()
                .isEqualTo(lines.stream()
                        .mapToLong(event -> event.path("score").asLong())
                        .sum());
    }

    @Test
    void checkFailsARoundThatCannotBeWonAndStillPlaysIt() {
        write("idle.txt", "5 -");
        write("empty.json", """
                {"extends": "saltglow", "loopFrom": 0, "vegetable": null, "player": {"start": [0, 0]}, "rounds": [
                  {"map": ["..."], "enemies": [{"kind": "seep", "at": [2, 0]}], "items": [{"kind": "coni", "at": [1, 0]}]},
                  {"name": "Void", "map": ["..."]}]}""");

        Result result = run("dig check ~empty.json");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err())
                .contains("empty.json: rounds[1] (round 2, \"Void\") cannot be won: clearWhen asks for enemies")
                .doesNotContain("rounds[0]");
        assertThat(result.out())
                .startsWith("Note: in rounds[0] (round 1), the item \"coni\" does nothing")
                .doesNotContain("valid");
        assertThat(run("dig run ~empty.json --round 2 --inputs ~idle.txt").status())
                .isZero();
    }

    @Test
    void previewReplacesItsOwnPictureButNoOtherFile() {
        write("game.json", "{\"extends\": \"saltglow\"}");

        assertThat(run("dig preview games/honey-seam.json -o ~rounds.png").status())
                .isZero();
        assertThat(run("dig preview games/honey-seam.json -o ~rounds.png").out())
                .contains("rounds.png");
        assertThat(run("dig preview games/honey-seam.json -o ~game.json").err()).contains("not a PNG picture");
    }

    @Test
    void aRunStopsAtGameOver() {
        write("idle.txt", "5000000 -");

        assertThat(run("dig run saltglow --inputs ~idle.txt").out())
                .startsWith("game-over")
                .doesNotContain("5000000");
    }

    @Test
    void anInputsFileMayBeWrittenLoosely() {
        write("tidy.txt", "300 left\n2 - fire");
        write("loose.txt", "\uFEFF# a comment\r\n\r\n  300\tLEFT  # go\r\n0 up\r\n2 - Fire\r\n");

        assertThat(run("dig run saltglow --inputs ~loose.txt").out())
                .contains("302 steps")
                .isEqualTo(run("dig run saltglow --inputs ~tidy.txt").out());
    }

    @Test
    void everyFaultOfAnInputsFileIsListedWithItsLine() {
        write("in.txt", "30 lft\n1 up\n-4 up\nleft\n1 up fier");

        assertThat(run("dig run saltglow --inputs ~in.txt").err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("in.txt", "\"lft\" is not a move", "line 1"),
                        line -> assertThat(line).contains("\"-4\" is not a number of steps", "line 3"),
                        line -> assertThat(line).contains("STEPS MOVE [fire]", "line 4"),
                        line -> assertThat(line).contains("\"fier\"", "line 5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play                                                | saltglow
            play saltglo                                        | "saltglo" is not a game
            play --seed 3 minesweeper                           | straight after play
            dig run saltglow                                    | either --inputs FILE or --bot
            dig run saltglow --bot --inputs ~long.txt           | not both
            dig run saltglow --inputs ~long.txt                 | 24 hours
            dig run saltglow --inputs ~absent.txt               | no such file
            dig run saltglow --bot --seconds NaN                | 0 to 86400
            dig run saltglow --bot --fps 0                      | 1 to 1000
            dig run saltglow --bot --round 0                    | --round: 0
            dig run saltglow --bot --difficulty hard            | hard
            dig run saltglow --bot --load ~bad.json             | bad.json
            dig run saltglow --bot --load ~bad.json --seed 1    | from the save
            dig run saltglow --bot --save ~a --record ~a        | replace the other
            dig check ~bad.json                                 | did you mean "lives"
            dig verify ~bad.json --config saltglow              | bad.json
            dig trial saltglow --seeds 0                        | 1 or more
            """)
    void badInputGetsAMessageAndStatusTwo(String command, String message) {
        write("long.txt", "999999999 left");
        write("bad.json", "{\"extends\": \"saltglow\", \"livs\": 5}");
        Result result = run(command);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message).doesNotContain("Exception");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aTrialHasARowForEachDifficulty() {
        assertThat(run("dig trial games/honey-seam.json --seeds 1 --reaction 250")
                        .out()
                        .lines()
                        .skip(1))
                .map(row -> row.replaceAll(" +", " ").replaceFirst("/2 .*", "/2"))
                .containsExactly("easy 2/2", "normal 2/2", "arcade 2/2");
    }

    private void write(String name, String text) {
        SaveFiles.write(folder.resolve(name), text);
    }

    /** Runs a command in which {@code ~NAME} is a file of the test's folder. */
    private Result run(String command) {
        String[] words = Arrays.stream(command.split(" "))
                .map(word ->
                        word.startsWith("~") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(words);
        return new Result(status, out.toString(), err.toString());
    }
}
