package dev.subsoil.mines.internal.logic;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.grid.Grid;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers a grid's cells in reading order with a margin all round, so that any cell within two steps is a fixed offset
 * away and needs no bounds check. A set of a cell's neighbours is a mask of eight bits, one for each of the grid's
 * directions.
 *
 * <p>Every board is laid out as squares. Hexagons and holes only take directions out of a cell's {@link #links}, and a
 * hole is like the margin. Where the board wraps, each place in the margin stands for a cell on the other side.
 */
public final class Frame {
    public static final int DIRECTIONS = 8;

    private static final int MARGIN = 2;

    // The directions that lead off a flat board from each of its sides.
    private static final int UP = 0b0000_0111;
    private static final int DOWN = 0b1110_0000;
    private static final int LEFT = 0b0010_1001;
    private static final int RIGHT = 0b1001_0100;

    private final Grid grid;
    private final int stride;
    private final int[] offsets;

    /** The cell that each index stands for, or null if the board does not wrap. */
    private final int @Nullable [] aliases;

    private final byte[] links;

    public Frame(Grid grid) {
        boolean wraps = grid.geometry().wraps();
        this.grid = grid;
        // On a flat board, the margin to the right of one row is that to the left of the next.
        this.stride = grid.width() + (wraps ? 2 * MARGIN : MARGIN);
        this.offsets = new int[] {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
        this.aliases = wraps ? aliases() : null;
        this.links = new byte[length()];
        linkRows(wraps);
        if (grid.cellCount() < grid.size()) {
            cutHoles();
        }
    }

    private int[] aliases() {
        int[] cells = new int[length()];
        for (int y = -MARGIN; y < grid.height() + MARGIN; y++) {
            int left = index(0, Math.floorMod(y, grid.height()));
            for (int x = -MARGIN; x < grid.width() + MARGIN; x++) {
                cells[index(x, y)] = left + (x < 0 ? x + grid.width() : x < grid.width() ? x : x - grid.width());
            }
        }
        return cells;
    }

    private void linkRows(boolean wraps) {
        for (int y = 0; y < grid.height(); y++) {
            int beyond = wraps ? 0 : (y == 0 ? UP : 0) | (y == grid.height() - 1 ? DOWN : 0);
            Arrays.fill(links, index(0, y), index(grid.width(), y), (byte) (grid.directions(y) & ~beyond));
            if (!wraps) {
                unlink(index(0, y), LEFT);
                unlink(index(grid.width() - 1, y), RIGHT);
            }
        }
    }

    private void cutHoles() {
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (!grid.geometry().contains(x, y)) {
                    links[index(x, y)] = 0;
                    for (int direction = 0; direction < DIRECTIONS; direction++) {
                        unlink(neighbor(index(x, y), direction), 0x80 >> direction);
                    }
                }
            }
        }
    }

    private void unlink(int cell, int directions) {
        links[cell] = (byte) (links[cell] & ~directions);
    }

    public Grid grid() {
        return grid;
    }

    /** Returns the offset from a cell to the one below it. */
    public int stride() {
        return stride;
    }

    /** Returns the length of an array with an entry for each cell, the margin included. */
    public int length() {
        return (grid.height() + 2 * MARGIN) * stride + MARGIN;
    }

    public int index(int x, int y) {
        return (y + MARGIN) * stride + x + MARGIN;
    }

    /** Returns the index of a cell that came from outside, and refuses a hole or one that is off the grid. */
    public int index(Cell cell) {
        if (grid.isHole(grid.index(cell))) {
            throw new IllegalArgumentException("cell: " + cell + " is a hole in the board of " + grid);
        }
        return index(cell.x(), cell.y());
    }

    public Cell cell(int index) {
        return Cell.of(index % stride - MARGIN, index / stride - MARGIN);
    }

    /** Returns the mask of all of a cell's neighbours. */
    public int links(int index) {
        return links[index] & 0xFF;
    }

    /** Returns what lies at an offset of up to two steps from a cell. */
    public int shifted(int index, int offset) {
        return aliases == null ? index + offset : aliases[index + offset];
    }

    /** Returns what lies in a direction, which is a neighbour only if the cell has that link. */
    public int neighbor(int index, int direction) {
        return shifted(index, offsets[direction]);
    }

    /** Returns the first neighbour in a mask that is not empty. */
    public int firstNeighbor(int index, int mask) {
        return neighbor(index, Integer.numberOfTrailingZeros(mask));
    }

    public boolean wraps() {
        return aliases != null;
    }

    /** Returns whether the board wraps so tightly that two cells can share neighbours on both sides. */
    public boolean isTight() {
        return wraps() && Math.min(grid.width(), grid.height()) <= 2 * MARGIN;
    }

    /** Returns whether two cells are the same or touch. */
    public boolean near(int a, int b) {
        if (grid.isFlatSquare()) {
            int apart = Math.abs(a - b);
            return apart <= 1 || Math.abs(apart - stride) <= 1;
        }
        int rest = links(a);
        while (rest != 0 && firstNeighbor(a, rest) != b) {
            rest &= rest - 1;
        }
        return rest != 0 || a == b;
    }
}
