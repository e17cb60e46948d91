package dev.subsoil.mines;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.solver.NoGuessException;
import java.util.List;
import java.util.function.Consumer;

/**
 * All that steps change in a game, with the rules that change it. A step works on a fresh copy, and nothing writes to a
 * state once a game holds it. So games and snapshots share states freely, and a step that fails changes nothing.
 */
final class GameState {
    /** Its seed is the first board's; later boards derive theirs from it. */
    final BoardConfig config;

    long steps;
    long restarts;
    Pile<GameResult> results = Pile.empty();

    MoveHistory history;
    long millis;
    long clicks;
    boolean started;
    boolean paused;
    boolean assisted;

    /** Whether the newest result is this board's, so that finishing it again replaces that row. */
    boolean recorded;

    GameState(BoardConfig config, Board board) {
        this.config = config;
        this.history = MoveHistory.startingAt(board);
        this.started = board.revealedCount() > 0;
    }

    static BoardConfig configAfter(BoardConfig config, long restarts) {
        return restarts == 0
                ? config
                : config.withSeed(
                        new Checksum().add(config.seed()).add(restarts).value());
    }

    Board board() {
        return history.board();
    }

    boolean isTimerRunning() {
        return started && acceptsMoves();
    }

    private boolean acceptsMoves() {
        return !paused && !board().status().isOver();
    }

    GameState after(MinesInput input, Consumer<MinesEvent> events) {
        GameState next = input.action() == MinesInput.Action.RESTART ? restarted() : copy();
        next.steps++;
        next.apply(input, events);
        return next;
    }

    private GameState restarted() {
        GameState next = new GameState(config, Board.create(configAfter(config, restarts + 1)));
        next.steps = steps;
        next.restarts = restarts + 1;
        next.results = results;
        return next;
    }

    private GameState copy() {
        GameState copy = new GameState(config, board());
        copy.steps = steps;
        copy.restarts = restarts;
        copy.results = results;
        copy.history = history;
        copy.millis = millis;
        copy.clicks = clicks;
        copy.started = started;
        copy.paused = paused;
        copy.assisted = assisted;
        copy.recorded = recorded;
        return copy;
    }

    private void apply(MinesInput input, Consumer<MinesEvent> events) {
        input.cell().ifPresent(board().grid()::index); // Off the board is an error even when moves are ignored.
        if (isTimerRunning()) {
            millis += input.millis();
        }
        switch (input.action()) {
            case NONE -> {}
            case REVEAL, FLAG, CHORD -> click(input, events);
            case PAUSE -> setPaused(true, events);
            case RESUME -> setPaused(false, events);
            case RESTART -> events.accept(new MinesEvent.Restarted());
            case UNDO -> undo(events);
            case REDO -> redo(events);
            case HINT -> assisted |= acceptsMoves();
        }
    }

    private void click(MinesInput input, Consumer<MinesEvent> events) {
        if (acceptsMoves()) {
            clicks++;
            int revealedBefore = board().revealedCount();
            try {
                history = history.play(input, events);
            } catch (NoGuessException impossible) {
                events.accept(new MinesEvent.NoBoardFound(input.cell().get(), String.valueOf(impossible.getMessage())));
            }
            started |=
                    board().revealedCount() > revealedBefore || board().status().isOver();
            recordIfOver();
        }
    }

    private void setPaused(boolean wanted, Consumer<MinesEvent> events) {
        if (paused != wanted && !board().status().isOver()) {
            paused = wanted;
            events.accept(paused ? new MinesEvent.Paused() : new MinesEvent.Resumed());
        }
    }

    private void undo(Consumer<MinesEvent> events) {
        if (!paused && history.canUndo()) {
            history = history.undo();
            assisted = true;
            if (recorded) {
                results = results.pop().push(results.top().withAssisted(true));
            }
            events.accept(new MinesEvent.Undone());
        }
    }

    private void redo(Consumer<MinesEvent> events) {
        if (!paused && history.canRedo()) {
            events.accept(new MinesEvent.Redone());
            history = history.redo(events);
            recordIfOver();
        }
    }

    private void recordIfOver() {
        if (board().status().isOver()) {
            results = (recorded ? results.pop() : results).push(result());
            recorded = true;
        }
    }

    GameResult result() {
        return GameResult.builder()
                .rows(board().height())
                .columns(board().width())
                .mines(board().mineCount())
                .success(board().status() == BoardStatus.WON)
                .millis(millis)
                .bbbv(BoardMetrics.of(board()).bbbv())
                .clicks(clicks)
                .assisted(assisted)
                .build();
    }

    /** Returns everything that tells two states apart. */
    List<Object> parts() {
        return List.of(
                config,
                steps,
                restarts,
                millis,
                clicks,
                started,
                paused,
                assisted,
                recorded,
                history.start(),
                history.moves(),
                history.undoneCount(),
                results.oldestFirst());
    }

    long checksum() {
        Checksum sum = new Checksum()
                .add(steps)
                .add(restarts)
                .add(results.size())
                .add(millis)
                .add(clicks);
        sum.add(started).add(paused).add(assisted).add(recorded).add(history.undoneCount());
        Board start = history.start();
        Layout layout = start.layout();
        for (int index = 0; index < start.grid().size(); index++) {
            sum.add(2L * start.tiles().get(index) + (layout != null && layout.isMine(index) ? 1 : 0));
        }
        // The start and the moves decide the present tiles.
        for (MinesInput move : history.moves()) {
            sum.add(move.action().ordinal()).add(start.grid().index(move.cell().get()));
        }
        return sum.value();
    }
}
