package dev.subsoil.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DeepMineOptions;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server with a heap of 128 MB reads or refuses each large replay, and never runs out of memory. */
@Tag("soak")
class SmallHeapTest {
    private static final String TOO_LARGE = "too large to read in a heap of";

    private final List<String> command = new ArrayList<>(List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx128m",
            "-cp",
            System.getProperty("java.class.path"),
            Server.class.getName()));
    private final List<String> expected = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void eachFileGetsAnAnswer() throws Exception {
        submit("dig-euro", "/* € */ [" + "0,".repeat(15_500_000) + "0]", TOO_LARGE);
        submit("dig-objects", "[" + "{},".repeat(3_000_000) + "{}]", TOO_LARGE);
        submit("dig-kinds", manyKinds(), TOO_LARGE);
        submit("dig-rounds", manyRounds(), "does not start from the trusted game");
        submit("dig-day", restlessDay(), "has 5184000 steps, over the budget");
        submit("mines-flood", largestFlood(), "they differ in config.width");

        Process server = new ProcessBuilder(command).redirectErrorStream(true).start();
        String answers = new String(server.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(answers).containsSubsequence(expected);
        assertThat(server.waitFor()).isZero();
    }

    private void submit(String name, String text, String answer) {
        SaveFiles.write(folder.resolve(name), text);
        command.add(folder.resolve(name).toString());
        expected.addAll(List.of(name, answer));
    }

    private static String manyKinds() {
        return IntStream.range(0, 450_000)
                .mapToObj(kind -> "\"k" + kind + "\":{\"speed\":1}")
                .collect(Collectors.joining(",", "{\"start\":{\"config\":{\"enemies\":{", "}}}}"));
    }

    private static String manyRounds() {
        DigCombatConfig config = DigPresets.deepMinePreset(DeepMineOptions.builder()
                .cols(64)
                .rows(64)
                .rocks(250)
                .roundCount(1)
                .build());
        DigCombat game = DigCombat.createDigCombat(
                config.withRounds(Collections.nCopies(520, config.rounds().get(0))));
        return DigJson.write(Recorder.start(game).replay());
    }

    private static String restlessDay() {
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        List<DigInput> inputs = IntStream.range(0, Replay.MAX_STEPS)
                .mapToObj(step -> DigInput.of(step % 2 == 0 ? Direction.LEFT : Direction.RIGHT, true))
                .toList();
        List<Long> checksums = Collections.nCopies(Replay.MAX_STEPS / Replay.CHECKSUM_INTERVAL + 1, 0L);
        return DigJson.write(Replay.of(game.snapshot(), inputs, checksums, game.outcome(), false, false));
    }

    private static String largestFlood() {
        MinesweeperGame game =
                MinesweeperGame.create(BoardConfig.of(2000, 2000, 3000).withSeed(1));
        game.step(MinesInput.reveal(Cell.of(5, 5)));
        return MinesJson.write(Recorder.start(game).replay());
    }

    /** Prints each file's name and what became of it. */
    static final class Server {
        private Server() {}

        public static void main(String[] files) {
            for (String name : files) {
                Path file = Path.of(name);
                System.out.println(file.getFileName());
                try {
                    System.out.println(judge(file));
                } catch (SubsoilException refusal) {
                    System.out.println(refusal.getMessage());
                }
            }
        }

        private static Object judge(Path file) {
            String text = SaveFiles.read(file);
            return file.getFileName().toString().startsWith("dig")
                    ? DigJson.readReplay(text).verify(DigCombat.createDigCombat(DigPresets.saltglowPreset()), 216_000)
                    : MinesJson.readReplay(text).verify(MinesweeperGame.create(BoardConfig.expert()));
        }
    }
}
