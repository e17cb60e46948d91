package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Task;
import java.util.Arrays;

/**
 * Perfect play over a list of layouts. All are equally likely, so the best cell is the one from which the most layouts
 * can be won. The search works on runs of a stack of layouts, and abandons a line as soon as it cannot beat the best so
 * far. It keeps its own path instead of recursing, so that it can pause anywhere.
 *
 * <p>A <i>selective</i> search tries only the safest few cells at each guess. It may miss the best line, but its
 * wins are ones that can really be had.
 */
final class GameTree implements Task {
    private static final int NUMBERS = 9;
    private static final int NODE_COST = 8;

    // The cells that a selective search tries for the first guess and for later ones, until few layouts are left.
    private static final int FIRST_CELLS = 10;
    private static final int LATER_CELLS = 2;
    private static final int FEW_LAYOUTS = 16;

    /** The result of {@link #enter} when the wins must be searched for. */
    private static final int PENDING = -1;

    /** A run of layouts that the player cannot yet tell apart, and how far the search of it has come. */
    private static final class Node {
        int from;
        int count;
        long hash;

        /** The wins that the caller has elsewhere. Up to this, any upper bound will do for an answer. */
        int floor;

        /** The cells that may still tell these layouts apart. */
        long useful;

        /** The cells to try, as {@code 64 * mines + cell} in ascending order. */
        final int[] ranked = new int[Long.SIZE];

        int rankedCount;
        int nextRank;
        long tried;
        int searched;
        int bestWins;
        int bestCell;

        /** The cell in hand, or -1. Its layouts are on the stack as one run for each number that it shows. */
        int cell;

        final int[] sizes = new int[NUMBERS];
        int number;
        int runStart;
        int survivors;

        /** The wins of the cell in hand, if every layout not yet searched is won. */
        int hope;

        /** Takes the wins of the run in hand, and moves on to the next. */
        void take(int wins) {
            hope -= sizes[number] - wins;
            runStart += sizes[number++];
        }
    }

    private final long[] neighbors;
    private final boolean selective;
    private final Memo memo;
    private final Node[] path;
    private final int[] mineCounts = new int[Long.SIZE];
    private final int[] runEnds = new int[NUMBERS];
    private long[] stack;
    private int top;
    private int depth = -1;

    /** Takes each cell's neighbours, the layouts, and the cell to try first. */
    GameTree(long[] neighbors, long[] layouts, int favourite, boolean selective) {
        this.selective = selective;
        this.neighbors = neighbors;
        this.memo = new Memo(layouts.length);
        this.path = new Node[neighbors.length + 1];
        this.stack = Arrays.copyOf(layouts, 4 * layouts.length);
        this.top = layouts.length;
        long all = -1L >>> (Long.SIZE - neighbors.length);
        Node root = push(0, layouts.length, all, 0);
        root.bestCell = favourite;
        root.ranked[root.rankedCount++] = favourite;
        rank(root, all & ~(1L << favourite));
    }

    int bestCell() {
        return path[0].bestCell;
    }

    int bestWins() {
        return path[0].bestWins;
    }

    @Override
    public boolean advance(Budget slice) {
        while (depth >= 0 && !slice.isSpent()) {
            Node node = path[depth];
            if (node.cell >= 0) {
                searchNextRun(node, slice);
            } else if (mayDoBetter(node)) {
                open(node, node.ranked[node.nextRank++] % Long.SIZE, slice);
            } else if (--depth >= 0) {
                memo.put(node.hash, node.bestWins, node.bestWins > node.floor);
                path[depth].take(node.bestWins);
            }
        }
        return depth < 0;
    }

    private boolean mayDoBetter(Node node) {
        if (selective && node.count > FEW_LAYOUTS && node.searched == (depth == 0 ? FIRST_CELLS : LATER_CELLS)) {
            return false;
        }
        return node.nextRank < node.rankedCount && node.count - node.ranked[node.nextRank] / Long.SIZE > node.bestWins;
    }

    /** Takes up the next number that the cell in hand could show, or puts the cell down once its wins are clear. */
    private void searchNextRun(Node node, Budget slice) {
        while (node.number < NUMBERS && node.sizes[node.number] <= 1) {
            node.runStart += node.sizes[node.number++];
        }
        if (node.number < NUMBERS && node.hope > node.bestWins) {
            int size = node.sizes[node.number];
            long useful = node.useful & ~(1L << node.cell);
            int wins = enter(node.runStart, size, useful, node.bestWins - (node.hope - size), slice);
            if (wins != PENDING) {
                node.take(wins);
            }
            return;
        }
        if (node.hope > node.bestWins) {
            node.bestWins = node.hope;
            node.bestCell = node.cell;
        }
        top -= node.survivors;
        node.cell = -1;
    }

    /** Returns the wins of a run if they are plain or known, and otherwise puts it on the path. */
    private int enter(int from, int count, long useful, int floor, Budget slice) {
        slice.spend(count + NODE_COST);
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
        int free = -1;
        for (long safe = left & ~sometimes; safe != 0 && free < 0; safe &= safe - 1) {
            int cell = Long.numberOfTrailingZeros(safe);
            if (tellsApart(from, count, neighbors[cell] & unsure)) {
                free = cell;
            } else {
                left &= ~(1L << cell);
            }
        }
        int known = count == 2 ? (free < 0 ? 1 : 2) : memo.get(hash, floor);
        if (known > 0) {
            return known;
        }
        Node node = push(from, count, left, floor);
        node.hash = hash;
        if (free >= 0) {
            // A safe cell that tells something is never a mistake, so no other is tried.
            node.ranked[node.rankedCount++] = free;
        } else {
            rank(node, left & unsure);
            slice.spend((long) count * node.rankedCount / 2);
        }
        return PENDING;
    }

    /** Returns whether a run's layouts differ in their number of mines among some cells. */
    private boolean tellsApart(int from, int count, long cells) {
        int first = Long.bitCount(stack[from] & cells);
        for (int at = from + 1; cells != 0 && at < from + count; at++) {
            if (Long.bitCount(stack[at] & cells) != first) {
                return true;
            }
        }
        return false;
    }

    private Node push(int from, int count, long useful, int floor) {
        if (path[++depth] == null) {
            path[depth] = new Node();
        }
        Node node = path[depth];
        node.from = from;
        node.count = count;
        node.useful = useful;
        node.floor = floor;
        node.rankedCount = 0;
        node.nextRank = 0;
        node.tried = 0;
        node.searched = 0;
        node.cell = -1;
        // Any one layout can be won by betting on it, and if no cell tells anything, no more can.
        node.bestWins = Math.max(floor, 1);
        return node;
    }

    /** Adds some cells to those that a node is to try, the safest first. */
    private void rank(Node node, long candidates) {
        for (int at = node.from; at < node.from + node.count; at++) {
            for (long mines = stack[at] & candidates; mines != 0; mines &= mines - 1) {
                mineCounts[Long.numberOfTrailingZeros(mines)]++;
            }
        }
        int first = node.rankedCount;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            node.ranked[node.rankedCount++] = mineCounts[cell] * Long.SIZE + cell;
            mineCounts[cell] = 0;
        }
        Arrays.sort(node.ranked, first, node.rankedCount);
    }

    /** Takes a cell in hand, unless it can show only one number or a cell already tried is as good. */
    private void open(Node node, int cell, Budget slice) {
        slice.spend(2L * node.count + NODE_COST);
        int[] sizes = node.sizes;
        Arrays.fill(sizes, 0);
        long around = neighbors[cell];
        long sometimes = 0;
        int survivors = 0;
        for (int at = node.from, end = at + node.count; at < end; at++) {
            int survives = (int) (~stack[at] >>> cell) & 1;
            sizes[Long.bitCount(stack[at] & around)] += survives;
            sometimes |= stack[at] & -survives;
            survivors += survives;
        }
        for (int size : sizes) {
            if (size == survivors) {
                node.useful &= ~(1L << cell);
                return;
            }
        }
        // A cell that is safe whenever this one is could have been opened first at no cost.
        boolean outdone = (node.tried & ~sometimes) != 0;
        node.tried |= 1L << cell;
        if (!outdone) {
            node.cell = cell;
            node.searched++;
            node.number = 0;
            node.runStart = top;
            node.survivors = survivors;
            node.hope = survivors;
            pushByNumber(node);
        }
    }

    /** Pushes the layouts in which the cell in hand is safe, as one run for each number that it shows. */
    private void pushByNumber(Node node) {
        for (int number = 0; number < NUMBERS; number++) {
            runEnds[number] = top;
            top += node.sizes[number];
        }
        stack = top > stack.length ? Arrays.copyOf(stack, 2 * top) : stack;
        int cell = node.cell;
        for (int at = node.from, end = at + node.count; at < end; at++) {
            if (((stack[at] >>> cell) & 1) == 0) {
                stack[runEnds[Long.bitCount(stack[at] & neighbors[cell])]++] = stack[at];
            }
        }
    }
}
