package dev.subsoil.mines.internal.grid;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where the mines are, and the number that each safe cell shows. Immutable. */
public final class Layout {
    private static final byte MINE = 16;
    private static final byte HOLE = -MINE;

    private final Grid grid;
    private final int mineCount;

    /** The count of adjacent mines, plus {@link #MINE} on a mine; or {@link #HOLE}. */
    private final byte[] cells;

    private Layout(Grid grid, byte[] cells, int mineCount) {
        this.grid = grid;
        this.cells = cells;
        this.mineCount = mineCount;
    }

    /** Returns the layout with a mine on each cell whose number passes a test, which is not asked about holes. */
    public static Layout of(Grid grid, IntPredicate isMine) {
        byte[] cells = new byte[grid.size()];
        int[] around = new int[Grid.MAX_NEIGHBORS];
        int mineCount = 0;
        for (int index = 0; index < cells.length; index++) {
            if (grid.isHole(index)) {
                cells[index] = HOLE;
            } else if (isMine.test(index)) {
                mineCount++;
                cells[index] += MINE;
                for (int i = grid.neighbors(index, around) - 1; i >= 0; i--) {
                    cells[around[i]]++;
                }
            }
        }
        return new Layout(grid, cells, mineCount);
    }

    public Grid grid() {
        return grid;
    }

    public int mineCount() {
        return mineCount;
    }

    public boolean isMine(int index) {
        return cells[index] >= MINE;
    }

    public int adjacentMines(int index) {
        return cells[index] & (MINE - 1);
    }

    /** Returns whether a cell is safe and has no mine beside it. */
    public boolean isZero(int index) {
        return cells[index] == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout that && grid.equals(that.grid) && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return 31 * grid.hashCode() + Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return grid.draw(index -> isMine(index) ? '*' : cells[index] == HOLE ? 'X' : '.');
    }
}
