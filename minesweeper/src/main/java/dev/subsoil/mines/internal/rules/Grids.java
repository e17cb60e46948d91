package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.internal.grid.Grid;

/** Makes the grid that a config describes. */
public final class Grids {
    private Grids() {}

    public static Grid of(BoardConfig config) {
        return new Grid(config.width(), config.height());
    }
}
