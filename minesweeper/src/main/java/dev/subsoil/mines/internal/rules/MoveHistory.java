package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.grid.CellBytes;
import java.util.ArrayList;
import java.util.List;

/**
 * A board with the moves that led to it and the moves that were taken back. Immutable. It keeps the tiles that each
 * move replaced, rather than whole boards, so its memory follows what changed and not the size of the board.
 */
public final class MoveHistory {
    /** One move more than this, and the older half is forgotten. */
    public static final int MOST_MOVES = 20_000;

    private record Played(MinesInput move, CellBytes.Patch undo, Counts before) {}

    private final BoardState board;
    private final SharedStack<Played> played;
    private final SharedStack<MinesInput> undone;

    private MoveHistory(BoardState board, SharedStack<Played> played, SharedStack<MinesInput> undone) {
        this.board = board;
        this.played = played;
        this.undone = undone;
    }

    public static MoveHistory startingAt(BoardState board) {
        return new MoveHistory(board, SharedStack.empty(), SharedStack.empty());
    }

    public BoardState board() {
        return board;
    }

    public boolean canUndo() {
        return !played.isEmpty();
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    /** Makes a move and reports its events. One that does nothing is not remembered, and leaves redo possible. */
    MoveHistory play(MinesInput move, Report report) {
        return play(move.after(0), board.config().guessing(), SharedStack.empty(), report);
    }

    /** Makes a move that a save holds, on the layout as it lies. */
    public MoveHistory playAgain(MinesInput move) {
        return play(move, Guessing.LUCK, SharedStack.empty(), Report.UNHEARD);
    }

    MoveHistory redo(Report report) {
        return play(undone.top(), Guessing.LUCK, undone.pop(), report);
    }

    @SuppressWarnings("ReferenceEquality") // A move that does nothing returns the board itself.
    private MoveHistory play(MinesInput move, Guessing guessing, SharedStack<MinesInput> stillUndone, Report report) {
        BoardState result = board.play(move, guessing, report);
        if (result == board) {
            return this;
        }
        CellBytes.Patch undo = result.tiles().patchTo(board.tiles());
        SharedStack<Played> kept = played.size() < MOST_MOVES
                ? played
                : SharedStack.of(played.oldestFirst().subList(MOST_MOVES / 2, MOST_MOVES));
        return new MoveHistory(result, kept.push(new Played(move, undo, board.counts())), stillUndone);
    }

    public MoveHistory undo() {
        return new MoveHistory(
                before(List.of(played.top())),
                played.pop(),
                undone.push(played.top().move()));
    }

    /** Returns the board before the oldest move that is remembered, with the layout as it lies now. */
    public BoardState start() {
        return canUndo() ? before(played.newestFirst()) : board;
    }

    private BoardState before(List<Played> newestFirst) {
        CellBytes.Editor tiles = board.tiles().edit();
        newestFirst.forEach(move -> move.undo().applyTo(tiles));
        return board.showing(
                tiles.finish(), newestFirst.get(newestFirst.size() - 1).before());
    }

    /** Returns the moves from {@link #start()}, oldest first, running on through those that can be redone. */
    public List<MinesInput> moves() {
        List<MinesInput> moves = new ArrayList<>();
        played.oldestFirst().forEach(entry -> moves.add(entry.move()));
        moves.addAll(undone.newestFirst());
        return moves;
    }

    public int undoneCount() {
        return undone.size();
    }
}
