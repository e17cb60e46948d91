package dev.subsoil.mines;

import dev.subsoil.mines.internal.grid.CellBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A board with the moves that led to it and the moves that were taken back. Immutable. It keeps the tiles that each
 * move replaced, rather than whole boards, so its memory follows what changed and not the size of the board.
 */
final class MoveHistory {
    /** One move more than this, and the older half is forgotten. */
    static final int MOST_MOVES = 20_000;

    private record Played(MinesInput move, CellBytes.Patch undo, int revealedBefore, int flagsBefore) {}

    private final Board board;
    private final Pile<Played> played;
    private final Pile<MinesInput> undone;

    private MoveHistory(Board board, Pile<Played> played, Pile<MinesInput> undone) {
        this.board = board;
        this.played = played;
        this.undone = undone;
    }

    static MoveHistory startingAt(Board board) {
        return new MoveHistory(board, Pile.empty(), Pile.empty());
    }

    Board board() {
        return board;
    }

    boolean canUndo() {
        return !played.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    /** Makes a move and reports its events. One that does nothing is not remembered, and leaves redo possible. */
    MoveHistory play(MinesInput move, Consumer<MinesEvent> events) {
        return play(move.after(0), Pile.empty(), events);
    }

    MoveHistory redo(Consumer<MinesEvent> events) {
        return play(undone.top(), undone.pop(), events);
    }

    private MoveHistory play(MinesInput move, Pile<MinesInput> stillUndone, Consumer<MinesEvent> events) {
        Move result = move.playOn(board);
        if (!result.changed()) {
            return this;
        }
        result.events().forEach(events);
        CellBytes.Patch undo = result.board().tiles().patchTo(board.tiles());
        Pile<Played> kept = played.size() < MOST_MOVES
                ? played
                : Pile.of(played.oldestFirst().subList(MOST_MOVES / 2, MOST_MOVES));
        return new MoveHistory(
                result.board(),
                kept.push(new Played(move, undo, board.revealedCount(), board.flagCount())),
                stillUndone);
    }

    MoveHistory undo() {
        return new MoveHistory(
                before(List.of(played.top())),
                played.pop(),
                undone.push(played.top().move()));
    }

    /** Returns the board before the oldest move that is remembered, with the layout if that has been laid since. */
    Board start() {
        return canUndo() ? before(played.newestFirst()) : board;
    }

    private Board before(List<Played> newestFirst) {
        CellBytes.Editor tiles = board.tiles().edit();
        newestFirst.forEach(move -> move.undo().applyTo(tiles));
        Played oldest = newestFirst.get(newestFirst.size() - 1);
        return new Board(
                board.config(),
                board.grid(),
                board.layout(),
                tiles.finish(),
                oldest.revealedBefore(),
                oldest.flagsBefore(),
                false);
    }

    /** Returns the moves from {@link #start()}, oldest first, running on through those that can be redone. */
    List<MinesInput> moves() {
        List<MinesInput> moves = new ArrayList<>();
        played.oldestFirst().forEach(entry -> moves.add(entry.move()));
        moves.addAll(undone.newestFirst());
        return moves;
    }

    int undoneCount() {
        return undone.size();
    }
}
