package dev.subsoil.mines.internal.count;

import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;

/**
 * Every way to satisfy some clues, as the paths through a layered graph. Cells that touch the same clues form a
 * <i>box</i>, and each layer lays the mines of one box. A node stands for what the half-finished clues still need, so
 * paths that no later clue can tell apart share it, and the graph stays small where the layouts are countless.
 */
public final class Region {
    /** The ints in an edge: the node before, the node after, and the mines that it lays. */
    static final int EDGE = 3;

    private static final int MOST_BOX_CELLS = 8;
    private static final double[] WAYS = pascalsTriangle();

    /** The cost of keeping one count, which holds memory to a few bytes an operation. */
    private static final int COUNT_COST = 8;

    private final long[] clues;
    private final int[] cells;
    private final int[] boxStarts;
    private final int[] edges;
    private final int[] edgeStarts;

    /** For each node, the fewest mines on a path to it. */
    private final int[] fewest;

    /** Where each node's run of counts starts: one count for each number of mines, from its fewest up. */
    private final int[] runStarts;

    private Tally paths;
    private Tally layouts;
    private long cost;

    /** Takes a graph in which every edge lies on a path from the first node to the last. */
    Region(long[] clues, int[] cells, int[] boxStarts, int[] edges, int[] edgeStarts, int nodes, boolean wide) {
        this.clues = clues;
        this.cells = cells;
        this.boxStarts = boxStarts;
        this.edges = edges;
        this.edgeStarts = edgeStarts;
        this.fewest = new int[nodes];
        this.runStarts = new int[nodes + 1];
        this.layouts = new Tally(1, wide);
        this.paths = layouts;
    }

    private static double[] pascalsTriangle() {
        double[] ways = new double[16 * (MOST_BOX_CELLS + 1)];
        for (int cells = 0; cells <= MOST_BOX_CELLS; cells++) {
            ways[16 * cells] = 1;
            for (int mines = 1; mines <= cells; mines++) {
                ways[16 * cells + mines] = ways[16 * cells - 16 + mines - 1] + ways[16 * cells - 16 + mines];
            }
        }
        return ways;
    }

    /** Counts the paths, and returns false if the budget does not cover it. */
    boolean count(Budget budget, long costSoFar) {
        long work = sizeRuns();
        cost = costSoFar + work;
        if (!budget.spend(work)) {
            return false;
        }
        if (isImpossible()) {
            return true;
        }
        paths = layouts.blank(runStarts[fewest.length]);
        paths.add(0, 1, 0);
        for (int box = 0; box < boxCount(); box++) {
            int row = 16 * boxSize(box);
            for (int edge = edgeStarts[box]; edge < edgeStarts[box + 1]; edge += EDGE) {
                int from = edges[edge];
                paths.addMultiple(landing(edge), paths, runStarts[from], runLength(from), WAYS[row + edges[edge + 2]]);
            }
        }
        int last = fewest.length - 1;
        layouts = paths.blank(runLength(last));
        layouts.addMultiple(0, paths, runStarts[last], runLength(last), 1);
        return true;
    }

    /** Finds the range of mines on the paths to each node, and returns the work that counting them will take. */
    private long sizeRuns() {
        int[] most = new int[fewest.length];
        Arrays.fill(fewest, 1, fewest.length, Integer.MAX_VALUE);
        long work = 0;
        for (int edge = 0; edge < edges.length; edge += EDGE) {
            int from = edges[edge];
            int to = edges[edge + 1];
            fewest[to] = Math.min(fewest[to], fewest[from] + edges[edge + 2]);
            most[to] = Math.max(most[to], most[from] + edges[edge + 2]);
            work += most[from] - fewest[from] + 1;
        }
        for (int node = 0; node < fewest.length; node++) {
            int length = Math.max(0, most[node] - fewest[node] + 1);
            runStarts[node + 1] = runStarts[node] + length;
            work += (long) COUNT_COST * length;
        }
        return work;
    }

    private int runLength(int node) {
        return runStarts[node + 1] - runStarts[node];
    }

    /** Returns the count that the first count of an edge's start leads to. */
    private int landing(int edge) {
        int to = edges[edge + 1];
        return runStarts[to] + fewest[edges[edge]] + edges[edge + 2] - fewest[to];
    }

    /** Writes each cell's chance of a mine, given the weight of a layout with each number of mines from the fewest. */
    void weigh(Tally weights, double[] risks) {
        Tally onward = paths.blank(paths.length());
        onward.addMultiple(runStarts[fewest.length - 1], weights, 0, weights.length(), 1);
        Tally byMines = paths.blank(MOST_BOX_CELLS + 1);
        for (int box = boxCount() - 1; box >= 0; box--) {
            int size = boxSize(box);
            byMines.clear(size + 1);
            for (int edge = edgeStarts[box]; edge < edgeStarts[box + 1]; edge += EDGE) {
                int run = runStarts[edges[edge]];
                int length = runLength(edges[edge]);
                int landing = landing(edge);
                double ways = WAYS[16 * size + edges[edge + 2]];
                onward.addMultiple(run, onward, landing, length, ways);
                byMines.addDot(edges[edge + 2], paths, run, onward, landing, length, ways);
            }
            double risk = byMines.risk(size + 1, 0, 1, size);
            for (int at = boxStarts[box]; at < boxStarts[box + 1]; at++) {
                risks[cells[at]] = risk;
            }
        }
    }

    /** Adds the mines of a layout, drawn evenly among those with some more mines than the fewest, to a list. */
    void draw(int extraMines, Rng rng, IntList mines) {
        int node = fewest.length - 1;
        int count = runStarts[node] + extraMines;
        for (int box = boxCount() - 1; box >= 0; box--) {
            // Going backward, each edge is taken as often as it has paths that lead to the count in hand.
            Tally byEdge = paths.blank((edgeStarts[box + 1] - edgeStarts[box]) / EDGE);
            for (int i = 0, edge = edgeStarts[box]; i < byEdge.length(); i++, edge += EDGE) {
                int along = count - landing(edge);
                if (edges[edge + 1] == node && along >= 0 && along < runLength(edges[edge])) {
                    double ways = WAYS[16 * boxSize(box) + edges[edge + 2]];
                    byEdge.addMultiple(i, paths, runStarts[edges[edge]] + along, 1, ways);
                }
            }
            int edge = edgeStarts[box] + EDGE * byEdge.draw(byEdge.length(), rng);
            scatter(Arrays.copyOfRange(cells, boxStarts[box], boxStarts[box + 1]), edges[edge + 2], rng, mines);
            node = edges[edge];
            count += runStarts[node] - landing(edge);
        }
    }

    /** Adds some of an array's cells, chosen evenly, to a list. It spoils the array. */
    static void scatter(int[] cells, int count, Rng rng, IntList mines) {
        for (int left = cells.length; left > cells.length - count; left--) {
            int drawn = rng.nextInt(left);
            mines.add(cells[drawn]);
            cells[drawn] = cells[left - 1];
        }
    }

    /** Returns the cells that these clues alone prove to be mines, or those that they prove safe. */
    public IntList proven(boolean mines) {
        IntList proven = new IntList();
        for (int box = 0; box < boxCount(); box++) {
            int wanted = mines ? boxSize(box) : 0;
            int edge = edgeStarts[box];
            while (edge < edgeStarts[box + 1] && edges[edge + 2] == wanted) {
                edge += EDGE;
            }
            for (int at = boxStarts[box]; edge == edgeStarts[box + 1] && at < boxStarts[box + 1]; at++) {
                proven.add(cells[at]);
            }
        }
        return proven;
    }

    /** Returns whether nothing outside can ever bear on this region: no undecided cell touches it, nor the count. */
    public boolean isSealed(Position position) {
        if (layouts.length() > 1 || cells.length > Long.SIZE) {
            return false;
        }
        int[] sorted = cells.clone();
        Arrays.sort(sorted);
        for (int cell : cells) {
            for (int rest = position.undecidedAround(cell); rest != 0; rest &= rest - 1) {
                if (Arrays.binarySearch(sorted, position.frame().firstNeighbor(cell, rest)) < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private int boxCount() {
        return boxStarts.length - 1;
    }

    private int boxSize(int box) {
        return boxStarts[box + 1] - boxStarts[box];
    }

    public boolean isImpossible() {
        return edges.length == 0;
    }

    /** Returns the packed clues, which the caller must not change. */
    public long[] clues() {
        return clues;
    }

    /** Returns the cells, neighbours mostly together, which the caller must not change. */
    public int[] cells() {
        return cells;
    }

    public int fewestMines() {
        return fewest[fewest.length - 1];
    }

    /** Returns the number of layouts with the fewest mines. */
    public double leanestLayouts() {
        return layouts.get(0);
    }

    /** Returns the number of layouts for each number of mines, from the fewest up. */
    Tally layouts() {
        return layouts;
    }

    /** Returns the operations that building this took. */
    long cost() {
        return cost;
    }
}
