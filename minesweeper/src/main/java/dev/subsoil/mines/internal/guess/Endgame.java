package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;

/**
 * Perfect play where the layouts are few enough to list. All are equally likely, so the best cell is the one from
 * which the most layouts can be won. The search works on runs of a stack of layouts, and abandons a line as soon as it
 * cannot beat the best so far.
 */
final class Endgame {
    private static final int NUMBERS = 9;

    /** The result of opening a cell that can show only one number. */
    private static final int TELLS_NOTHING = -1;

    private final long[] neighbors;
    private final Budget budget;
    private final Memo memo = new Memo();
    private final int[] mineCounts = new int[Long.SIZE];
    private final int[] runEnds = new int[NUMBERS];
    private long[] stack;
    private int top;
    private int bestCell = -1;

    private Endgame(long[] neighbors, long[] layouts, Budget budget) {
        this.neighbors = neighbors;
        this.budget = budget;
        this.stack = Arrays.copyOf(layouts, 4 * layouts.length);
        this.top = layouts.length;
    }

    /**
     * Returns the best of some cells, none of them certain, that hold some mines. The search starts with a favourite,
     * and if the budget runs out it returns the best cell that it finished with.
     */
    static int bestCell(Position position, int[] cells, int mines, int favourite, Budget budget) {
        Layouts lister = new Layouts(position, cells);
        long[] layouts = lister.list(mines, budget);
        if (budget.isSpent()) {
            return favourite;
        }
        int first = 0;
        while (cells[first] != favourite) {
            first++;
        }
        Endgame search = new Endgame(lister.neighbors(), layouts, budget);
        long all = -1L >>> (Long.SIZE - cells.length);
        int favouriteWins = search.open(0, layouts.length, first, all & ~(1L << first), 0, 0);
        search.guess(0, layouts.length, all & ~(1L << first), all, favouriteWins);
        return search.bestCell < 0 ? favourite : cells[search.bestCell];
    }

    /**
     * Returns how many of a run of layouts can be won, if that is above {@code floor}; otherwise any number from there
     * up to {@code floor}. Only the {@code useful} cells may still tell these layouts apart.
     */
    private int wins(int from, int count, long useful, int floor) {
        if (count <= 1 || count <= floor || !budget.spend(count + 8)) {
            return count;
        }
        long sometimes = 0;
        long always = -1;
        long hash = 0;
        for (int at = from; at < from + count; at++) {
            sometimes |= stack[at];
            always &= stack[at];
            hash += Memo.scramble(stack[at]);
        }
        long unsure = sometimes & ~always;
        long left = useful & ~always;
        for (long safe = left & ~sometimes; safe != 0; safe &= safe - 1) {
            int cell = Long.numberOfTrailingZeros(safe);
            left &= ~(1L << cell);
            int wins = (neighbors[cell] & unsure) == 0 ? TELLS_NOTHING : open(from, count, cell, left, 0, floor);
            if (wins != TELLS_NOTHING) {
                return wins;
            }
        }
        if (count == 2) {
            return 1;
        }
        int known = memo.get(hash, floor);
        if (known > 0) {
            return known;
        }
        int wins = guess(from, count, left & unsure, left, floor);
        memo.put(hash, wins, wins > floor);
        return wins;
    }

    /** Tries the candidates from the safest down, while one could still do better, and notes the last that did. */
    private int guess(int from, int count, long candidates, long useful, int floor) {
        int[] ranked = rank(from, count, candidates);
        // Any one layout can be won by betting on it, and if no cell tells anything, no more can.
        int best = Math.max(floor, 1);
        int choice = -1;
        long left = useful;
        long tried = 0;
        for (int i = 0; i < ranked.length && count - ranked[i] / Long.SIZE > best && !budget.isSpent(); i++) {
            int cell = ranked[i] % Long.SIZE;
            int wins = open(from, count, cell, left & ~(1L << cell), tried, best);
            if (wins == TELLS_NOTHING) {
                left &= ~(1L << cell);
            } else {
                tried |= 1L << cell;
            }
            if (wins > best && !budget.isSpent()) {
                best = wins;
                choice = cell;
            }
        }
        bestCell = choice;
        return best;
    }

    /** Returns {@code 64 * mines + cell} for each candidate, in ascending order. */
    private int[] rank(int from, int count, long candidates) {
        int[] ranked = new int[Long.bitCount(candidates)];
        budget.spend((long) count * ranked.length / 2);
        for (int at = from; at < from + count; at++) {
            for (long mines = stack[at] & candidates; mines != 0; mines &= mines - 1) {
                mineCounts[Long.numberOfTrailingZeros(mines)]++;
            }
        }
        int size = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            ranked[size++] = mineCounts[cell] * Long.SIZE + cell;
            mineCounts[cell] = 0;
        }
        Arrays.sort(ranked);
        return ranked;
    }

    /** Returns the wins after opening a cell, in the manner of {@link #wins}, or 0 if one already tried is as good. */
    private int open(int from, int count, int cell, long useful, long tried, int floor) {
        budget.spend(2L * count + 8);
        int[] sizes = new int[NUMBERS];
        long sometimes = 0;
        int survivors = 0;
        for (int at = from; at < from + count; at++) {
            int survives = (int) (~stack[at] >>> cell) & 1;
            sizes[Long.bitCount(stack[at] & neighbors[cell])] += survives;
            sometimes |= stack[at] & -survives;
            survivors += survives;
        }
        for (int size : sizes) {
            if (size == survivors) {
                return TELLS_NOTHING;
            }
        }
        // A cell that is safe whenever this one is can be opened first at no cost.
        if ((tried & ~sometimes) != 0) {
            return 0;
        }
        int start = top;
        pushByNumber(from, count, cell, sizes);
        int hope = survivors;
        for (int number = 0; number < NUMBERS && hope > floor; start += sizes[number++]) {
            hope -= sizes[number] - wins(start, sizes[number], useful, floor - (hope - sizes[number]));
        }
        top -= survivors;
        return hope;
    }

    /** Pushes the layouts in which a cell is safe, as one run for each number that it shows. */
    private void pushByNumber(int from, int count, int cell, int[] sizes) {
        for (int number = 0; number < NUMBERS; number++) {
            runEnds[number] = top;
            top += sizes[number];
        }
        stack = top > stack.length ? Arrays.copyOf(stack, 2 * top) : stack;
        for (int at = from; at < from + count; at++) {
            if (((stack[at] >>> cell) & 1) == 0) {
                stack[runEnds[Long.bitCount(stack[at] & neighbors[cell])]++] = stack[at];
            }
        }
    }
}
