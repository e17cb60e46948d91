package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;

/** Lists every layout of up to 64 cells that no other undecided cell touches, each as a mask of its mines. */
final class Layouts {
    private final int cellCount;
    private final long[] neighbors;

    // For each cell, the cells and the need of each clue that touches it.
    private final long[][] clueCells;
    private final int[][] clueNeeds;

    private long[] found = new long[64];
    private int size;

    Layouts(Position position, int[] cells) {
        Frame frame = position.frame();
        cellCount = cells.length;
        neighbors = new long[cellCount];
        clueCells = new long[cellCount][];
        clueNeeds = new int[cellCount][];
        for (int i = 0; i < cellCount; i++) {
            neighbors[i] = around(frame, cells, cells[i]);
            int clues = position.cluesAround(cells[i]);
            clueCells[i] = new long[Integer.bitCount(clues)];
            clueNeeds[i] = new int[clueCells[i].length];
            for (int k = 0; clues != 0; clues &= clues - 1, k++) {
                int clue = frame.firstNeighbor(cells[i], clues);
                clueCells[i][k] = around(frame, cells, clue);
                clueNeeds[i][k] = position.need(clue);
            }
        }
    }

    private static long around(Frame frame, int[] cells, int center) {
        long mask = 0;
        for (int i = 0; i < cells.length; i++) {
            mask |= cells[i] != center && frame.near(cells[i], center) ? 1L << i : 0;
        }
        return mask;
    }

    /** Returns each cell's neighbours. */
    long[] neighbors() {
        return neighbors;
    }

    /** Returns the layouts with some number of mines; the list is incomplete if the budget is spent. */
    long[] list(int mines, Budget budget) {
        size = 0;
        extend(0, 0, mines, budget);
        return Arrays.copyOf(found, size);
    }

    private void extend(int cell, long layout, int minesLeft, Budget budget) {
        if (minesLeft < 0 || minesLeft > cellCount - cell || !budget.spend(4)) {
            return;
        }
        if (cell == cellCount) {
            found = size == found.length ? Arrays.copyOf(found, 2 * size) : found;
            found[size++] = layout;
            return;
        }
        boolean mayBeSafe = true;
        boolean mayBeMine = true;
        for (int k = 0; k < clueCells[cell].length; k++) {
            int need = clueNeeds[cell][k] - Long.bitCount(layout & clueCells[cell][k]);
            mayBeMine &= need > 0;
            mayBeSafe &= need < Long.bitCount(clueCells[cell][k] >>> cell);
        }
        if (mayBeSafe) {
            extend(cell + 1, layout, minesLeft, budget);
        }
        if (mayBeMine) {
            extend(cell + 1, layout | 1L << cell, minesLeft - 1, budget);
        }
    }
}
