package dev.subsoil.mines.internal.logic;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers a grid's cells in reading order with a margin all round, so that any cell within two steps is a fixed offset
 * away and needs no bounds check. A set of a cell's neighbours is a mask of eight bits, one a direction in reading
 * order, so direction {@code 7 - d} is the opposite of {@code d}.
 */
public final class Frame {
    public static final int DIRECTIONS = 8;

    private static final int MARGIN = 2;

    private final Grid grid;
    private final int stride;
    private final int[] offsets;

    public Frame(Grid grid) {
        this.grid = grid;
        this.stride = grid.width() + MARGIN;
        this.offsets = new int[] {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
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

    /** Returns the index of a cell that came from outside, and refuses one that is off the grid. */
    public int index(Cell cell) {
        grid.index(cell);
        return index(cell.x(), cell.y());
    }

    public Cell cell(int index) {
        return Cell.of(index % stride - MARGIN, index / stride - MARGIN);
    }

    public int neighbor(int index, int direction) {
        return index + offsets[direction];
    }

    /** Returns the first neighbour in a mask that is not empty. */
    public int firstNeighbor(int index, int mask) {
        return index + offsets[Integer.numberOfTrailingZeros(mask)];
    }

    public boolean isCorner(int index) {
        Cell cell = cell(index);
        return (cell.x() == 0 || cell.x() == grid.width() - 1) && (cell.y() == 0 || cell.y() == grid.height() - 1);
    }

    /** Returns whether two cells are the same or touch. */
    public boolean near(int a, int b) {
        int apart = Math.abs(a - b);
        return apart <= 1 || Math.abs(apart - stride) <= 1;
    }

    /** Returns the neighbours in a mask, in reading order. */
    public List<Cell> neighbors(int index, int mask) {
        List<Cell> cells = new ArrayList<>();
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            cells.add(cell(firstNeighbor(index, rest)));
        }
        return cells;
    }
}
