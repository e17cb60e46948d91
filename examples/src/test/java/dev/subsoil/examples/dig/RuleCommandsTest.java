package dev.subsoil.examples.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.DigJson;
import dev.subsoil.examples.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line finds rules on the class path, plays their commands, and upgrades saves. */
class RuleCommandsTest {
    private static final String GAME = "games/tinkers-mine.json";

    @TempDir
    Path folder;

    private static String run(int status, String... arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        int found = Main.commandLine().setOut(out).setErr(out).execute(arguments);
        assertThat(found).as(printed.toString()).isEqualTo(status);
        return printed.toString();
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void aCommandLineOfAnInputsFileIsOneStepAtAnyFrameRateAndItsReplayVerifies() throws IOException {
        String inputs = file("inputs.txt", "250 -\nCommand Bomb  # in any case\n100 left\n");
        String replay = folder.resolve("replay.json").toString();

        String stepped = run(0, "dig", "run", GAME, "--inputs", inputs, "--json", "--record", replay);

        assertThat(stepped).contains("\"name\":\"blast\"", "\"kind\":\"end\",\"step\":351", "\"bomb.left\":2");
        assertThat(run(0, "dig", "run", GAME, "--inputs", inputs, "--json", "--fps", "144"))
                .isEqualTo(stepped);
        assertThat(run(0, "dig", "verify", replay, "--config", GAME)).startsWith("verified");
    }

    @Test
    void aCheckNotesPropertiesThatTheWindowWouldNotUnderstand() throws IOException {
        String game = file("game.json", """
        {"extends": "deep-mine", "extensions": {"bomb": {}},
         "properties": {"key X": "bom", "key Wheel": "bomb", "readout": "{bomb.left} {bomb.lfet}"}}""");

        assertThat(run(0, "dig", "check", game))
                .contains(
                        "properties.key X: give one of [bomb,",
                        "properties.key Wheel: there is no such key",
                        "readout: {bomb.lfet} is none")
                .doesNotContain("{bomb.left}");
        assertThat(run(0, "dig", "check", GAME)).doesNotContain("properties.");
    }

    @Test
    void aContinueIsReadAfterTheGameIsOver() throws IOException {
        String game =
                file("game.json", "{\"extends\": \"deep-mine\", \"lives\": 1, \"continues\": 1, \"timeLimit\": 1}");
        String inputs = file("inputs.txt", "2000 -\ncommand continue\n5 -\n");

        assertThat(run(0, "dig", "run", game, "--inputs", inputs, "--json"))
                .contains("\"kind\":\"game-over\"", "\"kind\":\"continue\"");
    }

    @Test
    void aMistakeInACommandOrASettingNamesItsLine() throws IOException {
        assertThat(run(2, "dig", "run", GAME, "--inputs", file("inputs.txt", "1 -\ncommand bom\ncommand buy two\n")))
                .contains(
                        "\"bom\" is not a command of this game; use bomb, buy, continue, give-up, leave (line 2)",
                        "\"two\" is not a whole number (line 3)");
        assertThat(run(
                        2,
                        "dig",
                        "check",
                        file("game.json", "{\"extends\": \"deep-mine\",\n\"extensions\": {\"bomb\": {\"fuze\": 1}}}")))
                .contains("did you mean \"fuse\"? (line 2)");
    }

    @Test
    void aSaveIsUpgradedToTheGameThatIsNamed() throws IOException {
        String inputs = file("inputs.txt", "200 left\n");
        String save = folder.resolve("save.json").toString();
        String faster = file("faster.json", "{\"extends\": \"deep-mine\", \"player\": {\"speed\": 9}}");
        run(0, "dig", "run", "deep-mine", "--inputs", inputs, "--save", save);

        assertThat(run(0, "dig", "run", faster, "--inputs", inputs, "--load", save, "--upgrade", "--save", save))
                .contains("kept the moment in round 1");
        assertThat(DigJson.readSnapshot(Files.readString(Path.of(save)))
                        .config()
                        .player()
                        .speed())
                .isEqualTo(9);
        assertThat(run(0, "dig", "run", GAME, "--inputs", inputs, "--load", save, "--upgrade"))
                .contains("restarted round 1");
        assertThat(run(2, "dig", "run", faster, "--inputs", inputs, "--upgrade"))
                .contains("--upgrade needs --load");
    }

    @Test
    void versusHasAtLeastTwoSeats() {
        assertThat(DigJson.readConfig(run(0, "dig", "config", "saltglow", "--versus"))
                        .players())
                .isEqualTo(2);
        assertThat(run(2, "dig", "config", "saltglow", "--versus", "--players=1"))
                .contains("1 is too few");
    }

    @Test
    void aPreviewIsNotWrittenUnderAnotherFormatsName() {
        Path picture = folder.resolve("rounds.jpg");

        assertThat(run(2, "dig", "preview", "saltglow", "--output", picture.toString()))
                .contains("must end in .png");
        assertThat(picture).doesNotExist();
    }

    @Test
    void anUpgradeChangesOnlyTheSeatingThatIsAskedFor() throws IOException {
        String inputs = file("inputs.txt", "1 -");
        String save = folder.resolve("save.json").toString();
        run(0, "dig", "run", "saltglow", "--inputs", inputs, "--players", "3", "--save", save);

        run(0, "dig", "run", "saltglow", "--inputs", inputs, "--load", save, "--upgrade", "--versus", "--save", save);
        assertThat(DigJson.readSnapshot(Files.readString(Path.of(save))).config())
                .matches(config -> config.players() == 3 && config.versus());
        run(
                0,
                "dig",
                "run",
                "saltglow",
                "--inputs",
                inputs,
                "--load",
                save,
                "--upgrade",
                "--players=4",
                "--save",
                save);
        assertThat(DigJson.readSnapshot(Files.readString(Path.of(save))).config())
                .matches(config -> config.players() == 4 && config.versus());
    }
}
