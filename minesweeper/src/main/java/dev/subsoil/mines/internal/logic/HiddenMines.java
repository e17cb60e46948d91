package dev.subsoil.mines.internal.logic;

import dev.subsoil.core.Cell;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The mines under a {@link Position}, which only opening a cell may consult. The generator moves them about. */
public final class HiddenMines {
    private static final int MINE = 1 << 8;

    private final Frame frame;

    /** The mask of the mines around each cell, plus {@link #MINE} on a mine. */
    private final short[] cells;

    private int mineCount;

    public HiddenMines(Frame frame) {
        this.frame = frame;
        this.cells = new short[frame.length()];
    }

    /** Lays mines on some cells, any of which may be named twice. */
    public static HiddenMines of(Frame frame, Collection<Cell> mines) {
        if (mines.isEmpty()) {
            throw new IllegalArgumentException("mines: there are none; a board lays its mines at its first reveal");
        }
        HiddenMines hidden = new HiddenMines(frame);
        for (Cell mine : mines) {
            int cell = frame.index(mine);
            if (!hidden.isMine(cell)) {
                hidden.toggle(cell);
            }
        }
        return hidden;
    }

    public void toggle(int cell) {
        mineCount += isMine(cell) ? -1 : 1;
        cells[cell] = (short) (cells[cell] ^ MINE);
        for (int direction = 0; direction < Frame.DIRECTIONS; direction++) {
            int neighbor = frame.neighbor(cell, direction);
            cells[neighbor] = (short) (cells[neighbor] ^ (0x80 >> direction));
        }
    }

    public boolean isMine(int cell) {
        return cells[cell] >= MINE;
    }

    public int mineCount() {
        return mineCount;
    }

    /** Returns the mines in reading order. */
    public List<Cell> mines() {
        List<Cell> mines = new ArrayList<>(mineCount);
        for (int cell = 0; cell < cells.length; cell++) {
            if (isMine(cell)) {
                mines.add(frame.cell(cell));
            }
        }
        return Collections.unmodifiableList(mines);
    }

    /** Shows a position the number under a safe cell. */
    public void open(Position position, int cell) {
        position.open(cell, Integer.bitCount(cells[cell] & position.undecidedAround(cell)));
    }

    /** Opens the cells that are proved safe, and all that single numbers then prove safe. */
    public void openSafeCells(Position position) {
        IntList safe = position.safeCells();
        for (position.applySingles(); !safe.isEmpty(); position.applySingles()) {
            open(position, safe.pop());
        }
    }
}
