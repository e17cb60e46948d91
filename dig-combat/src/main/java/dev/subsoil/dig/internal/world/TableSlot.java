package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Grid;

/**
 * Where each world keeps a row of numbers, which begin at 0.
 *
 * @param length how many, or {@link #EACH_CELL}
 */
public record TableSlot(int index, Slots.Span span, int length) {
    /** As many as the round's field has cells. */
    public static final int EACH_CELL = 0;

    public long[] values(World world) {
        return world.bulk().tables[index];
    }

    /** Returns the value of a cell, or 0 outside the field. */
    public long at(World world, int col, int row) {
        return world.grid().contains(col, row) ? values(world)[world.grid().cell(col, row)] : 0;
    }

    int lengthIn(Grid grid) {
        return length == EACH_CELL ? grid.size() : length;
    }
}
