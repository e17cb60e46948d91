package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;

/** Lists every layout of up to 64 cells that no other undecided cell touches, each as a mask of its mines. */
final class Layouts implements Task {
    private static final int STEP_COST = 4;

    private final int mines;
    private final int cellCount;
    private final long[] neighbors;

    // For each cell, the cells and the need of each clue that touches it.
    private final long[][] clueCells;
    private final int[][] clueNeeds;

    // A stack of the partial layouts still to extend, and the first cell that each leaves undecided.
    private final long[] partial = new long[Long.SIZE + 1];
    private final int[] nextCells = new int[Long.SIZE + 1];
    private int waiting = 1;

    private long[] found = new long[64];
    private int size;

    Layouts(Position position, int[] cells, int mines) {
        this.mines = mines;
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

    /** Returns the layouts found so far. */
    long[] found() {
        return Arrays.copyOf(found, size);
    }

    @Override
    public boolean advance(Budget slice) {
        while (waiting > 0 && !slice.isSpent()) {
            slice.spend(STEP_COST);
            waiting--;
            extend(partial[waiting], nextCells[waiting]);
        }
        return waiting == 0;
    }

    private void extend(long layout, int cell) {
        int minesLeft = mines - Long.bitCount(layout);
        if (cell == cellCount) {
            found = size == found.length ? Arrays.copyOf(found, 2 * size) : found;
            found[size++] = layout;
            return;
        }
        boolean mayBeSafe = minesLeft < cellCount - cell;
        boolean mayBeMine = minesLeft > 0;
        for (int k = 0; k < clueCells[cell].length; k++) {
            int need = clueNeeds[cell][k] - Long.bitCount(layout & clueCells[cell][k]);
            mayBeMine &= need > 0;
            mayBeSafe &= need < Long.bitCount(clueCells[cell][k] >>> cell);
        }
        if (mayBeMine) {
            push(layout | 1L << cell, cell + 1);
        }
        if (mayBeSafe) {
            push(layout, cell + 1);
        }
    }

    private void push(long layout, int nextCell) {
        partial[waiting] = layout;
        nextCells[waiting++] = nextCell;
    }
}
