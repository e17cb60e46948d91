package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.Cell;
import java.util.List;
import java.util.function.Function;

/**
 * A value for each cell, stored as its index in a list.
 *
 * @param <T> the values
 */
public record CodedCells<T>(Grid grid, CellBytes codes, List<T> values) implements Function<Cell, T> {
    @Override
    public T apply(Cell cell) {
        return values.get(codes.get(grid.index(cell)));
    }
}
