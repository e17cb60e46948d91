package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.config.DigCombatConfig;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds every build to the files in {@code golden/}, which earlier releases wrote. They are never rewritten once
 * released: a new format version gets a new folder, which {@link #main} fills.
 */
class DigGoldenTest {
    private static final int SAVE_STEP = 1500;

    private static String golden(String name) throws IOException {
        try (InputStream in = DigGoldenTest.class.getResourceAsStream("/golden/v1/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static DigCombatConfig config(String preset) {
        return DigJson.readConfig("{\"extends\": \"" + preset + "\", \"rules\": 1, \"startRound\": 7, \"lives\": 30}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"saltglow", "rootbound", "deep-mine"})
    void theReplayVerifiesAgainstThePreset(String preset) throws IOException {
        Verdict verdict =
                DigJson.readReplay(golden(preset + ".replay.json")).verify(DigCombat.createDigCombat(config(preset)));

        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"saltglow", "rootbound", "deep-mine"})
    void theSaveHasTheSameBytesAndPlaysOnToTheReplaysEnd(String preset) throws IOException {
        var replay = DigJson.readReplay(golden(preset + ".replay.json"));
        Playback<DigCombat> playback = Playback.of(replay, DigCombat::from);
        playback.seek(SAVE_STEP);
        assertThat(DigJson.write(playback.game().snapshot())).isEqualTo(golden(preset + ".save.json"));
        assertThat(DigJson.write(replay)).isEqualTo(golden(preset + ".replay.json"));

        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(golden(preset + ".save.json")));
        IntStream.range(SAVE_STEP, replay.length())
                .forEach(step -> loaded.step(replay.inputs().get(step)));
        playback.seek(replay.length());

        assertThat(loaded.outcome()).isEqualTo(replay.outcome());
        assertThat(loaded.checksum()).isEqualTo(playback.game().checksum());
    }

    /** Writes a set of golden files to the folder that is named. */
    public static void main(String[] args) {
        for (String preset : List.of("saltglow", "rootbound", "deep-mine")) {
            DigCombat game = DigCombat.createDigCombat(config(preset));
            var recorder = Recorder.start(game);
            for (DigInput input : RandomGames.script(1, 15_000)) {
                game.step(input);
                if (game.stepCount() == SAVE_STEP) {
                    SaveFiles.write(Path.of(args[0], preset + ".save.json"), DigJson.write(game.snapshot()));
                }
            }
            SaveFiles.write(Path.of(args[0], preset + ".replay.json"), DigJson.write(recorder.replay()));
        }
    }
}
