package dev.subsoil.mines;

import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.CellList;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import java.util.Arrays;
import java.util.List;

/** The uncovering that one move does. The list of opened cells doubles as the queue of a breadth-first search. */
final class Flood {
    private static final int NONE = -1;

    private final Layout layout;
    private final CellBytes.Editor tiles;
    private final int hiddenSafeCells;
    private int[] opened = new int[Grid.MAX_NEIGHBORS];
    private int count;
    private int triggered = NONE;

    Flood(Layout layout, CellBytes tiles, int hiddenSafeCells) {
        this.layout = layout;
        this.tiles = tiles.edit();
        this.hiddenSafeCells = hiddenSafeCells;
    }

    /** Opens a cell that the player chose. Of several mines, only the first goes off. */
    void choose(int index) {
        if (!TileCodes.canOpen(tiles.get(index))) {
            return;
        }
        if (!layout.isMine(index)) {
            open(index);
        } else if (triggered == NONE) {
            triggered = index;
        }
    }

    /** Spreads from the zeros that were chosen, shows the mines if one went off, and returns the new tiles. */
    CellBytes finish() {
        int[] around = new int[Grid.MAX_NEIGHBORS];
        for (int next = 0; next < count; next++) {
            if (layout.isZero(opened[next])) {
                int neighbors = layout.grid().neighbors(opened[next], around);
                for (int i = 0; i < neighbors; i++) {
                    if (TileCodes.canOpen(tiles.get(around[i]))) {
                        open(around[i]);
                    }
                }
            }
        }
        if (hitMine()) {
            showMines();
        }
        return tiles.finish();
    }

    int openedCount() {
        return count;
    }

    boolean hitMine() {
        return triggered != NONE;
    }

    List<MinesEvent> events() {
        if (!hitMine()) {
            return count == hiddenSafeCells ? List.of(revealed(), new MinesEvent.Won()) : List.of(revealed());
        }
        MinesEvent blast = new MinesEvent.MineTriggered(layout.grid().cell(triggered));
        return count == 0 ? List.of(blast, new MinesEvent.Lost()) : List.of(revealed(), blast, new MinesEvent.Lost());
    }

    private MinesEvent revealed() {
        return new MinesEvent.CellsRevealed(new CellList(layout.grid(), opened, count));
    }

    private void open(int index) {
        tiles.set(index, layout.adjacentMines(index));
        if (count == opened.length) {
            opened = Arrays.copyOf(opened, Math.min(count * 4, hiddenSafeCells));
        }
        opened[count++] = index;
    }

    private void showMines() {
        for (int index = 0; index < layout.grid().size(); index++) {
            boolean flagged = tiles.get(index) == TileCodes.FLAG;
            if (flagged != layout.isMine(index)) {
                tiles.set(index, flagged ? TileCodes.WRONG_FLAG : TileCodes.MINE);
            }
        }
        tiles.set(triggered, TileCodes.TRIGGERED_MINE);
    }
}
