package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Keeper;
import dev.subsoil.examples.keeping.Tidings;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The board in a minesweeper window, which is stored as soon as it ends, and before another takes its place. */
final class KeptBoard implements Keeper.Game {
    private final MinesShelf shelf;
    private final MinesweeperGame game;
    private final Recorder<MinesInput, MinesSnapshot> recorder;
    private final Keeper keeper;
    private boolean counted;
    private boolean judged;

    /** A board that was left in a save of the shelf goes on paused. */
    KeptBoard(
            MinesShelf shelf,
            MinesweeperGame game,
            Recorder<MinesInput, MinesSnapshot> recorder,
            @Nullable Path cameFrom) {
        this.shelf = shelf;
        this.game = game;
        this.recorder = recorder;
        this.keeper = new Keeper(shelf.saves(), this);
        this.counted = isOpened();
        boolean wasLeft = cameFrom != null && shelf.saves().isRenewed(cameFrom);
        this.judged = game.status().isOver() && !wasLeft;
        if (wasLeft && game.status() == BoardStatus.PLAYING && !game.isPaused()) {
            game.tick(0, MinesInput.PAUSE);
        }
        keeper.turnTo(cameFrom);
    }

    Keeper keeper() {
        return keeper;
    }

    /** Plays an input, unless it would replace a board that cannot be stored. */
    void play(MinesInput input, Consumer<String> warning) {
        boolean replaces = input.action() == MinesInput.Action.RESTART || input.action() == MinesInput.Action.RETRY;
        if (replaces && !keeper.mayLetGo(warning)) {
            return;
        }
        boolean wasOver = game.status().isOver();
        game.tick(0, input);
        if (replaces) {
            counted = false;
            judged = false;
            keeper.turnTo(null);
        } else if (!counted && isOpened()) {
            counted = true;
            Folder.tryTo(() -> count(warning), warning);
        }
        if (game.status().isOver() && !wasOver) {
            keeper.store();
        }
    }

    @Override
    public long moment() {
        return game.checksum() + game.elapsedMillis();
    }

    @Override
    public boolean isBegun() {
        return game.clicks() > 0 && canGoOn();
    }

    @Override
    public boolean canGoOn() {
        return !game.status().isOver();
    }

    @Override
    public Supplier<String> save() {
        SavedGame<MinesInput, MinesSnapshot> save = recorder.save();
        return () -> MinesJson.write(save);
    }

    /** Statistics that are damaged are left as they are, and hold up no game. */
    @Override
    public void settle(Tidings tidings) {
        if (game.status() == BoardStatus.WON && !judged) {
            shelf.table(game)
                    .map(table -> wasSeenBefore()
                            ? "That game is not ranked: " + Objection.RETRIED.sentence() + "."
                            : table.offer(recorder.replay()))
                    .ifPresent(tidings.news()::add);
            judged = true;
        }
        tidings.attempt(() -> shelf.add(game.statistics()));
    }

    private void count(Consumer<String> warning) {
        shelf.tries().add(game.board());
        if (!game.isRetry() && !game.status().isOver() && shelf.table(game).isPresent() && wasSeenBefore()) {
            warning.accept("You have opened this board before, so a win will not be ranked. A restart lays a new one.");
        }
    }

    private boolean isOpened() {
        return game.status() != BoardStatus.READY && game.clicks() > 0;
    }

    /** Earlier releases counted no tries, but their statistics hold each board that was finished. */
    private boolean wasSeenBefore() {
        Board board = game.board();
        Statistics earlier =
                Folder.attempt(shelf::statistics, reportedOnAdding -> {}).orElse(Statistics.EMPTY);
        return shelf.tries().count(board) > 1
                || earlier.results().stream()
                        .anyMatch(row -> row.seed().equals(board.seed())
                                && row.columns() == board.width()
                                && row.rows() == board.height());
    }
}
