package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.view.Tile;

/** Sets the flags that need no thought. It reads only the tiles, so it gives away nothing that the player cannot see. */
final class Flagger {
    private final Grid grid;
    private final CellBytes.Editor tiles;
    private final Report report;
    private final int[] around = new int[Grid.MAX_NEIGHBORS];
    private final int[] beside = new int[Grid.MAX_NEIGHBORS];
    private int count;

    Flagger(Grid grid, CellBytes.Editor tiles, Report report) {
        this.grid = grid;
        this.tiles = tiles;
        this.report = report;
    }

    /** Flags a number's covered neighbours if they must all be mines. */
    void flagAround(int index) {
        int number = tiles.get(index);
        if (number == 0 || !TileCodes.isNumber(number)) {
            return;
        }
        int neighbors = grid.neighbors(index, around);
        int room = 0;
        for (int i = 0; i < neighbors; i++) {
            room += TileCodes.isNumber(tiles.get(around[i])) ? 0 : 1;
        }
        for (int i = 0; room == number && i < neighbors; i++) {
            flag(around[i]);
        }
    }

    /**
     * Flags round a cell that has just opened, and round the older numbers that it has left with less room. Those that
     * opened with it get their own turn.
     */
    void flagAfterOpening(int index, CellBytes beforeTheMove) {
        flagAround(index);
        int neighbors = grid.neighbors(index, beside);
        for (int i = 0; i < neighbors; i++) {
            if (TileCodes.isNumber(beforeTheMove.get(beside[i]))) {
                flagAround(beside[i]);
            }
        }
    }

    /** Flags all that is still covered on a board that is won. */
    void flagTheRest() {
        for (int index = 0; index < grid.size(); index++) {
            flag(index);
        }
    }

    int count() {
        return count;
    }

    private void flag(int index) {
        if (TileCodes.canOpen(tiles.get(index))) {
            tiles.set(index, TileCodes.FLAG);
            count++;
            report.add(new MinesEvent.MarkChanged(grid.cell(index), Tile.FLAG));
        }
    }
}
