package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.Cell;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list of cells kept as their numbers, so that a flood of millions costs four bytes a cell. */
public final class CellList extends AbstractList<Cell> implements RandomAccess {
    private final Grid grid;
    private final int[] indices;
    private final int size;

    /** Takes over the first {@code size} entries of an array, which nobody may change afterwards. */
    public CellList(Grid grid, int[] indices, int size) {
        this.grid = grid;
        this.indices = indices;
        this.size = size;
    }

    @Override
    public Cell get(int position) {
        if (position < 0 || position >= size) {
            throw new IndexOutOfBoundsException("index " + position + " is outside a list of " + size + " cells");
        }
        return grid.cell(indices[position]);
    }

    @Override
    public int size() {
        return size;
    }
}
