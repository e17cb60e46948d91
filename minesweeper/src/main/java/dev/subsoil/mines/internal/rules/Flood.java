package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.CellList;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import java.util.Arrays;

/** The uncovering that one move does. The list of opened cells doubles as the queue of a breadth-first search. */
final class Flood {
    private static final int NONE = -1;

    private final BoardState before;
    private final Layout layout;
    private final CellBytes.Editor tiles;
    private int[] opened = new int[Grid.MAX_NEIGHBORS];
    private int count;
    private int triggered = NONE;

    Flood(BoardState laid) {
        this.before = laid;
        this.layout = laid.laidLayout();
        this.tiles = laid.tiles().edit();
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

    /** Plays out what was chosen, and returns the board that it leaves. */
    BoardState finish(Report report) {
        spreadFromZeros();
        if (count > 0) {
            report.add(new MinesEvent.CellsRevealed(new CellList(layout.grid(), opened, count)));
        }
        int hits = triggered == NONE ? 0 : 1;
        int livesLeft = before.livesLeft() - hits;
        if (hits > 0) {
            explode(livesLeft, report);
        }
        boolean won = count == before.hiddenSafeCells();
        int flags = before.config().autoFlag() && livesLeft > 0 ? autoFlag(won, report) : 0;
        if (won) {
            report.add(new MinesEvent.Won());
        }
        return before.showing(tiles.finish(), before.counts().plus(count, flags, hits));
    }

    private void spreadFromZeros() {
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
    }

    private void open(int index) {
        tiles.set(index, layout.adjacentMines(index));
        if (count == opened.length) {
            opened = Arrays.copyOf(opened, Math.min(count * 4, before.hiddenSafeCells()));
        }
        opened[count++] = index;
    }

    private void explode(int livesLeft, Report report) {
        tiles.set(triggered, TileCodes.TRIGGERED_MINE);
        report.add(new MinesEvent.MineTriggered(layout.grid().cell(triggered)));
        if (livesLeft > 0) {
            report.add(new MinesEvent.LifeLost(livesLeft));
        } else {
            if (!before.config().hideMines()) {
                showMines();
            }
            report.add(new MinesEvent.Lost());
        }
    }

    private void showMines() {
        for (int index = 0; index < layout.grid().size(); index++) {
            int tile = tiles.get(index);
            boolean flagged = tile == TileCodes.FLAG;
            if (flagged != layout.isMine(index) && tile != TileCodes.TRIGGERED_MINE) {
                tiles.set(index, flagged ? TileCodes.WRONG_FLAG : TileCodes.MINE);
            }
        }
    }

    /** Returns how many flags it set. */
    private int autoFlag(boolean won, Report report) {
        Flagger flagger = new Flagger(layout.grid(), tiles, report);
        if (won) {
            flagger.flagTheRest();
        } else {
            for (int i = 0; i < count; i++) {
                flagger.flagAfterOpening(opened[i], before.tiles());
            }
        }
        return flagger.count();
    }
}
