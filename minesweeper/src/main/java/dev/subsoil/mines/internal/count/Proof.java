package dev.subsoil.mines.internal.count;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.logic.Frame;
import java.util.Arrays;
import java.util.Comparator;

/** Cuts the argument for a cell down to the clues that it needs. */
public final class Proof {
    private Proof() {}

    /** Returns the region of some of a region's clues that still prove a cell; with budget enough, none is spare. */
    public static Region shorten(Frontier frontier, Frame frame, Region whole, int cell, boolean mine, Budget budget) {
        Cell target = frame.cell(cell);
        long[] nearestFirst = Arrays.stream(whole.clues())
                .boxed()
                .sorted(Comparator.comparingLong(clue -> squaredDistance(frame.cell(Clues.cell(clue)), target)))
                .mapToLong(Long::longValue)
                .toArray();
        Region best = whole;
        long[] clues = nearestFirst;
        for (int size = 3; size < clues.length; size += size / 2) {
            Region near = frontier.region(Arrays.copyOf(nearestFirst, size), budget);
            if (near != null && proves(near, cell, mine)) {
                best = near;
                clues = near.clues();
            }
        }
        for (int spare = clues.length - 1; spare >= 0 && !budget.isSpent(); spare--) {
            long[] fewer = Arrays.copyOf(clues, clues.length - 1);
            System.arraycopy(clues, spare + 1, fewer, spare, fewer.length - spare);
            Region smaller = frontier.region(fewer, budget);
            if (smaller != null && proves(smaller, cell, mine)) {
                best = smaller;
                clues = fewer;
            }
        }
        return best;
    }

    private static long squaredDistance(Cell a, Cell b) {
        long across = a.x() - (long) b.x();
        long down = a.y() - (long) b.y();
        return across * across + down * down;
    }

    private static boolean proves(Region region, int cell, boolean mine) {
        return Arrays.stream(region.proven(mine).toArray()).anyMatch(proven -> proven == cell);
    }
}
