package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.Geometry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Test data and small helpers. */
public final class Fixtures {
    private Fixtures() {}

    public static String resource(String name) {
        try (InputStream in = Fixtures.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<JsonNode> jsonLines(String text) {
        return text.lines().map(Fixtures::json).toList();
    }

    public static String rows(JsonNode record) {
        return record.get("rows").valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"));
    }

    /** Runs a class's {@code main} in a JVM of its own with a heap of 128 MB, and fails if that does. */
    public static void runInSmallHeap(Class<?> main, Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(child.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(child.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            child.destroyForcibly();
        }
    }

    static List<Cell> cells(Board board) {
        return board.geometry().cells();
    }

    /** Small boards of every shape and density, one cell wide or high in a third of cases. */
    static BoardConfig randomConfig(long seed) {
        Random random = new Random(seed);
        int shape = random.nextInt(6);
        int width = shape == 0 ? 1 : 2 + random.nextInt(9);
        int height = shape == 1 ? 1 : 2 + random.nextInt(9);
        int cells = width * height;
        int mines = 1 + random.nextInt(random.nextInt(4) == 0 ? cells - 1 : Math.max(1, cells / 5));
        BoardConfig config = BoardConfig.of(width, height, mines)
                .withFirstClick(FirstClick.values()[random.nextInt(3)])
                .withQuestionMarks(random.nextBoolean())
                .withSeed(seed);
        return random.nextInt(3) == 0 ? config : withRandomOptions(config, random);
    }

    private static BoardConfig withRandomOptions(BoardConfig plain, Random random) {
        return plain.withLives(1 + random.nextInt(3))
                .withAutoFlag(random.nextBoolean())
                .withAllowPause(random.nextInt(4) > 0)
                .withMode(Optional.of("=daily, \"hard\"").filter(name -> random.nextInt(4) == 0))
                .withRules(random.nextInt(5) == 0 ? 1 : 2);
    }

    /** As {@link #randomConfig}, and in some cases with a start or a range for the 3BV that boards can meet. */
    static BoardConfig randomConfigWithLayingOptions(long seed) {
        BoardConfig config = randomConfig(seed);
        int cells = config.width() * config.height();
        if (cells < 12 || config.mineCount() < 2 || config.mineCount() > cells / 2) {
            return config;
        }
        BoardConfig started = config.withFirstClick(FirstClick.SAFE).withStart(Cell.of(0, config.height() / 2));
        return List.of(
                        config,
                        started,
                        started.withMinBbbv(3),
                        config.withMinBbbv(2).withMaxBbbv(cells / 2))
                .get(Math.floorMod(seed, 4));
    }

    /** A small board of one mix of grid, wrap and holes, with any kind of guessing and any other options. */
    static BoardConfig randomConfigOn(Geometries.Mix mix, long seed) {
        Random random = new Random(seed);
        Geometry geometry = mix.board(3 + random.nextInt(6), 4 + 2 * random.nextInt(3), random);
        BoardConfig config = configOf(geometry, 1 + random.nextInt(geometry.cellCount() / 3))
                .withFirstClick(FirstClick.values()[random.nextInt(3)])
                .withQuestionMarks(random.nextBoolean())
                .withGuessing(Guessing.values()[random.nextInt(3)])
                .withHideMines(random.nextInt(3) == 0)
                .withSeed(seed);
        if (config.mineCount() > 2 && config.firstClick() == FirstClick.SAFE && random.nextBoolean()) {
            config = config.withStart(Cell.of(0, 0));
        }
        return withRandomOptions(config, random);
    }

    /** Half of these are plain boards of every size, and half are of any geometry. */
    static BoardConfig randomConfigOfAnyKind(long seed) {
        int kind = new Random(~seed).nextInt(15);
        return kind < 8 ? randomConfigOn(Geometries.mixes().get(kind), seed) : randomConfigWithLayingOptions(seed);
    }

    static BoardConfig configOf(Geometry geometry, int mines) {
        return BoardConfig.of(geometry.width(), geometry.height(), mines)
                .withGrid(geometry.tiling())
                .withWrap(geometry.wraps())
                .withShape(geometry.shape());
    }

    /** A player who can see the mines, is usually right, and uses every action. */
    static MinesInput nextInput(MinesweeperGame game, Random random) {
        Board board = game.board();
        Cell cell = Cell.of(random.nextInt(board.width()), random.nextInt(board.height()));
        int roll = random.nextInt(100);
        if (game.isPaused() && roll < 60) {
            return MinesInput.RESUME;
        } else if (game.status().isOver() && roll < 70) {
            return roll < 20 ? MinesInput.UNDO : roll < 35 ? MinesInput.RETRY : MinesInput.RESTART;
        } else if (roll < 88) {
            return board.isRevealed(cell)
                    ? roll % 4 == 0 ? MinesInput.flagAround(cell) : MinesInput.chord(cell)
                    : board.isMine(cell) != (roll < 8) ? MinesInput.toggleFlag(cell) : MinesInput.reveal(cell);
        }
        return List.of(
                        MinesInput.UNDO,
                        MinesInput.UNDO,
                        MinesInput.REDO,
                        MinesInput.REDO,
                        MinesInput.PAUSE,
                        MinesInput.HINT,
                        MinesInput.NONE,
                        MinesInput.RETRY)
                .get(random.nextInt(15) / 2);
    }

    static List<MinesInput> script(BoardConfig config, int steps) {
        Random random = new Random(config.seed().orElse(1));
        MinesweeperGame game = MinesweeperGame.create(config);
        List<MinesInput> script = new ArrayList<>();
        while (script.size() < steps) {
            MinesInput input = nextInput(game, random).after(random.nextInt(700));
            game.step(input);
            script.add(input);
        }
        return script;
    }

    /** Reveals each safe cell in reading order, some milliseconds apart. */
    static void win(MinesweeperGame game, int millisApart) {
        for (Cell cell : cells(game.board())) {
            if (!game.board().isMine(cell) && !game.board().isRevealed(cell)) {
                game.step(MinesInput.reveal(cell).after(millisApart));
            }
        }
    }

    /** Sets off a mine on a board that is laid. */
    static void lose(MinesweeperGame game) {
        game.step(MinesInput.reveal(game.board().mines().get(0)).after(500));
    }

    static MinesweeperGame played(BoardConfig config, int steps) {
        MinesweeperGame game = MinesweeperGame.create(config);
        script(config, steps).forEach(game::step);
        return game;
    }
}
