package dev.subsoil.mines.corpus;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Grade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Records a release's corpus into a new folder. Run it with that release's jars on the class path. */
final class CorpusRecorder {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int FUTURE_STEPS = 120;
    private static final int LONGEST_WAIT = 5000;

    private final List<String> games = new ArrayList<>();
    private final List<String> layouts = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectory(Path.of(args[0]));
        CorpusRecorder recorder = new CorpusRecorder();
        recorder.recordGames();
        recorder.recordLayouts();
        Files.writeString(folder.resolve("games.jsonl"), String.join("\n", recorder.games) + "\n");
        Files.writeString(folder.resolve("layouts.jsonl"), String.join("\n", recorder.layouts) + "\n");
    }

    private void recordGames() {
        BoardConfig small = BoardConfig.of(6, 5, 4);
        BoardConfig noGuess = BoardConfig.beginner().withNoGuess(true);
        Predicate<MinesweeperGame> midGame = game -> game.stepCount() > 80 && game.status() == BoardStatus.PLAYING;
        record("defaults", BoardConfig.defaults(), 3, midGame);
        record("beginner", BoardConfig.beginner().withSeed(2), 2, game -> game.stepCount() > 620);
        record("intermediate", BoardConfig.intermediate().withSeed(-3), 1, midGame);
        record("expert", BoardConfig.expert().withSeed(Long.MIN_VALUE), 0, midGame);
        record("opening", small.withFirstClick(FirstClick.OPENING), 3, midGame);
        record("too dense for an opening", BoardConfig.of(4, 4, 11).withFirstClick(FirstClick.OPENING), 3, midGame);
        record("unprotected", BoardConfig.of(5, 5, 12).withFirstClick(FirstClick.UNPROTECTED), 3, midGame);
        record(
                "question marks",
                small.withQuestionMarks(true),
                3,
                game -> game.view().toText().contains("Q"));
        record("no guess", noGuess, 3, midGame);
        record("least grade", noGuess.withMinGrade(Grade.REGION), 3, midGame);
        record("greatest grade", noGuess.withMaxGrade(Grade.SINGLE), 3, midGame);
        record("no board", BoardConfig.of(2, 3, 1).withNoGuess(true), 3, game -> game.stepCount() == 5);
        record("lives", BoardConfig.of(8, 8, 14).withLives(3), 3, game -> game.lives() == 2);
        record("last life", BoardConfig.of(8, 8, 20).withLives(2), 3, game -> game.status() == BoardStatus.LOST);
        record("automatic flags", BoardConfig.beginner().withAutoFlag(true), 3, midGame);
        record("daily", noGuess.withStart(Cell.of(4, 4)).withSeed(20_817).withMode("daily"), 3, midGame);
        record("a range of 3BV", BoardConfig.beginner().withMinBbbv(12).withMaxBbbv(16), 3, midGame);
        record("no pauses", small.withSeed(10).withAllowPause(false), 3, midGame);
        record("a retry", small.withSeed(11), 3, game -> game.isRetry() && game.status() == BoardStatus.PLAYING);
        record(
                "a retried board's row",
                small.withSeed(12),
                3,
                game -> game.statistics().results().stream().anyMatch(row -> row.retry()));
        record(
                "a win with a pause",
                MinesweeperGame.of(Board.parse(".*.")),
                game -> true,
                MinesInput.reveal(Cell.of(0, 0)),
                MinesInput.PAUSE.after(500),
                MinesInput.RESUME.after(9000),
                MinesInput.reveal(Cell.of(2, 0)).after(700));
        record("one row", BoardConfig.of(20, 1, 3), 3, midGame);
        record("new", small.withSeed(4), 3, game -> true);
        record(
                "flagged before the first reveal",
                small.withSeed(5),
                3,
                game -> !game.board().isLaid() && game.canUndo());
        record("paused", small.withSeed(6), 2, game -> game.isPaused() && game.elapsedMillis() > 0);
        record("undone", small.withSeed(7), 1, game -> game.canRedo() && game.canUndo());
        record("won", small.withSeed(8), 0, game -> game.status() == BoardStatus.WON && !game.isAssisted());
        record("lost", small.withSeed(9), 3, game -> game.view().toText().contains("X"));
        record(
                "fixed layout",
                MinesweeperGame.of(Board.parse("..*..\n.....\n*...*\n.....")),
                game -> game.clicks() > 3);
        record(
                "opened board",
                MinesweeperGame.of(Board.create(noGuess).reveal(Cell.of(4, 4)).board()),
                game -> game.clicks() > 9);
        Board misled = Board.parse("*.*..\n.....\n.....");
        misled = misled.reveal(Cell.of(1, 1)).board().toggleFlag(Cell.of(0, 1)).board();
        MinesweeperGame twoMines =
                MinesweeperGame.of(misled.toggleFlag(Cell.of(2, 1)).board());
        record("a chord on two mines", twoMines, game -> true, MinesInput.chord(Cell.of(1, 1)));
        MinesweeperGame regretted = MinesweeperGame.of(Board.parse("*.."));
        record(
                "a win that is taken back",
                regretted,
                game -> true,
                MinesInput.reveal(Cell.of(2, 0)),
                MinesInput.UNDO,
                MinesInput.reveal(Cell.of(0, 0)));
    }

    private void record(String name, BoardConfig config, int precision, Predicate<MinesweeperGame> saveWhen) {
        record(name, MinesweeperGame.create(config, precision), saveWhen);
    }

    private void record(String name, MinesweeperGame game, Predicate<MinesweeperGame> saveWhen, MinesInput... opening) {
        Random random = new Random(name.hashCode());
        ObjectNode json = JSON.createObjectNode().put("name", name).put("firstBoard", MinesJson.write(game.board()));
        Recorder<MinesInput, MinesSnapshot> recorder = Recorder.start(game);
        while (!saveWhen.test(game)) {
            if (game.stepCount() > LONGEST_WAIT) {
                throw new IllegalStateException(name + " never reaches the moment to save");
            }
            game.tick(random.nextDouble(), nextInput(game, random));
        }
        game.tick(0.0123456, MinesInput.NONE);
        MinesweeperGame saved = game.copy();
        json.put("config", MinesJson.write(game.config()))
                .put("save", MinesJson.write(game.snapshot()))
                .put("board", MinesJson.write(game.board()))
                .put("view", MinesJson.write(game.view()));
        List<MinesInput> future = new ArrayList<>(List.of(opening));
        future.forEach(game::step);
        while (future.size() < FUTURE_STEPS) {
            MinesInput input = nextInput(game, random).after(random.nextInt(900));
            future.add(input);
            game.step(input);
        }
        json.put("future", String.join(" ", Traces.play(saved, future, event -> {})))
                .put("lastSave", MinesJson.write(game.snapshot()))
                .put("statistics", game.statistics().toCsv())
                .put("replay", MinesJson.write(recorder.replay()));
        games.add(json.toString());
    }

    /** A player who sees the mines, errs now and then, uses every action, and lets a clean win stand. */
    private static MinesInput nextInput(MinesweeperGame game, Random random) {
        Board board = game.board();
        int roll = random.nextInt(100);
        if (game.status() == BoardStatus.WON && !game.isAssisted()) {
            return roll < 30 ? MinesInput.PAUSE : MinesInput.RESTART;
        } else if (game.status().isOver() && roll < 80) {
            return roll < 25 ? MinesInput.UNDO : roll < 45 ? MinesInput.RETRY : MinesInput.RESTART;
        } else if (game.isPaused() && roll < 60) {
            return MinesInput.RESUME;
        } else if (game.canRedo() && roll < 40) {
            return MinesInput.REDO;
        } else if (roll >= 92) {
            return List.of(MinesInput.UNDO, MinesInput.PAUSE, MinesInput.HINT, MinesInput.NONE, MinesInput.RESTART)
                    .get(random.nextInt(9) / 2);
        }
        boolean wantsCovered = random.nextInt(4) > 0;
        List<Cell> cells = IntStream.range(0, board.width() * board.height())
                .mapToObj(index -> Cell.of(index % board.width(), index / board.width()))
                .filter(cell -> !wantsCovered || !board.isRevealed(cell))
                .toList();
        Cell cell = cells.get(random.nextInt(cells.size()));
        if (board.isRevealed(cell)) {
            return roll % 3 == 0 ? MinesInput.flagAround(cell) : MinesInput.chord(cell);
        }
        boolean flags = board.isMine(cell) ? roll >= 12 : roll < 8 || board.isFlagged(cell);
        return flags ? MinesInput.toggleFlag(cell) : MinesInput.reveal(cell);
    }

    private void recordLayouts() {
        for (BoardConfig size : List.of(BoardConfig.beginner(), BoardConfig.expert())) {
            recordLayouts(size.withStart(Cell.of(3, 4)), 6);
            recordLayouts(size.withStart(Cell.of(0, 0)).withNoGuess(true), 4);
        }
        recordLayouts(BoardConfig.beginner().withMinBbbv(25), 6);
        recordLayouts(BoardConfig.expert().withMinBbbv(140).withMaxBbbv(150), 6);
        recordLayouts(BoardConfig.intermediate().withNoGuess(true).withMaxBbbv(50), 4);
    }

    private void recordLayouts(BoardConfig config, int count) {
        Random random = new Random(layouts.size());
        ObjectNode json = JSON.createObjectNode().set("config", JSON.valueToTree(config));
        var laid = json.putArray("laid");
        for (int i = 0; i < count; i++) {
            long seed = i % 2 == 0 ? 20_800 + i : random.nextLong();
            Cell first = Cell.of(random.nextInt(config.width()), random.nextInt(config.height()));
            laid.add(seed + " " + first.x() + " " + first.y() + " " + Traces.layout(config.withSeed(seed), first));
        }
        layouts.add(json.toString());
    }
}
