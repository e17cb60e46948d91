package dev.subsoil.mines.internal.format.mouse;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import java.util.BitSet;
import java.util.List;

/** Counts the clicks of one board, and those of them that were effective. */
public final class ClickTally {
    private final BitSet minesEverFlagged = new BitSet();
    private int left;
    private int right;
    private int chords;
    private int effectiveLeft;
    private int effectiveRight;
    private int effectiveChords;

    /** Counts a click on a cell, from the boards before and after it. */
    public void add(MinesInput.Action action, Cell cell, Board before, Board after) {
        boolean opened = after.hiddenSafeCells() < before.hiddenSafeCells();
        if (action == MinesInput.Action.REVEAL) {
            effectiveLeft += opened ? 1 : 0;
        } else if (action == MinesInput.Action.CHORD) {
            effectiveChords += opened || after.status() == BoardStatus.LOST ? 1 : 0;
        } else {
            List<Cell> reached = action == MinesInput.Action.FLAG
                    ? List.of(cell)
                    : after.geometry().neighbors(cell);
            effectiveRight += flagsNewMine(reached, before, after) ? 1 : 0;
        }
        addIdle(action, after);
    }

    /** Returns whether a click gave a mine its first flag. */
    private boolean flagsNewMine(List<Cell> reached, Board before, Board after) {
        boolean found = false;
        for (Cell cell : reached) {
            if (after.isMine(cell) && after.isFlagged(cell) && !before.isFlagged(cell)) {
                found |= !minesEverFlagged.get(cell.y() * after.width() + cell.x());
                minesEverFlagged.set(cell.y() * after.width() + cell.x());
            }
        }
        return found;
    }

    /** Counts a click that reached no cell. */
    void addIdle(MinesInput.Action action, Board board) {
        switch (action) {
            case REVEAL -> left++;
            case CHORD -> chords++;
            default -> right++;
        }
        if (board.status() == BoardStatus.READY && board.minesLeft() == board.mineCount()) {
            // The board is as new, so the game has yet to begin.
            left = 0;
            right = 0;
            chords = 0;
            effectiveRight = 0;
            minesEverFlagged.clear();
        }
    }

    public Clicks all() {
        return new Clicks(left, right, chords);
    }

    public Clicks effective() {
        return new Clicks(effectiveLeft, effectiveRight, effectiveChords);
    }
}
