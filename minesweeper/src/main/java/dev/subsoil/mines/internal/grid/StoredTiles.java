package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.function.Function;

/**
 * The tiles of a grid as their ordinals. They cannot change, so {@link PlayerView#of} shares them where it would copy
 * those of any other function.
 */
public record StoredTiles(Grid grid, CellBytes codes) implements Function<Cell, Tile> {
    private static final Tile[] TILES = Tile.values();

    /** Returns the codes of a board on which every cell is hidden. */
    public static CellBytes covered(Grid grid) {
        CellBytes hidden = CellBytes.filled(grid.size(), Tile.HIDDEN.ordinal());
        if (grid.cellCount() == grid.size()) {
            return hidden;
        }
        CellBytes.Editor codes = hidden.edit();
        for (int index = 0; index < grid.size(); index++) {
            if (grid.isHole(index)) {
                codes.set(index, Tile.HOLE.ordinal());
            }
        }
        return codes.finish();
    }

    /** Returns a view in constant time. The codes must have {@link Tile#HOLE} on just the grid's holes. */
    public static PlayerView view(Grid grid, int totalMines, CellBytes codes) {
        return PlayerView.of(grid.geometry(), totalMines, new StoredTiles(grid, codes));
    }

    public Tile at(int index) {
        return TILES[codes.get(index)];
    }

    @Override
    public Tile apply(Cell cell) {
        return at(grid.index(cell));
    }
}
