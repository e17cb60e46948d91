package dev.subsoil.mines.internal.count;

import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * The chance of a mine in each undecided cell of one position at a time. Regions bear on each other only through the
 * mine total, so their tallies are multiplied, and weighted by the ways to lay the other mines in untouched cells.
 */
public final class Odds {
    /** How counting a position ended. */
    public enum Result {
        EXACT,
        OVER_BUDGET,
        IMPOSSIBLE
    }

    private final Frontier frontier;
    private final List<Region> regions = new ArrayList<>();
    private final double[] risks;

    /** A binary tree over the regions, laid out as a heap, of the product of the tallies under each node. */
    private Tally[] products = new Tally[0];

    private Tally untouchedWays;
    private Tally total;
    private int untouched;
    private int mostUntouchedMines;
    private double untouchedRisk;
    private long assessmentCost;

    /** The most mines that the regions can hold, less the fewest. */
    private long spread;

    public Odds(Frontier frontier, int frameLength) {
        this.frontier = frontier;
        this.risks = new double[frameLength];
        this.total = new Tally(1, frontier.isWide());
        this.untouchedWays = total;
    }

    /** Counts the layouts that fit a position, which is all that {@link #layouts} and {@link #shareOf} need. */
    public Result count(Position position, Budget budget) {
        Result result = countRegions(position, budget);
        return result == Result.EXACT ? joinRegions() : result;
    }

    /**
     * Counts the layouts only if the mine total rules out a layout of the frontier or decides the untouched cells, and
     * returns whether it did so exactly. Otherwise the cost is that of the frontier, however large the board.
     */
    public boolean countIfTotalBinds(Position position, Budget budget) {
        return countRegions(position, budget) == Result.EXACT
                && (mostUntouchedMines >= untouched || mostUntouchedMines <= spread)
                && joinRegions() == Result.EXACT;
    }

    private Result countRegions(Position position, Budget budget) {
        regions.clear();
        untouched = position.undecidedCount();
        mostUntouchedMines = position.minesLeft();
        spread = 0;
        for (long[] clues : frontier.split(position)) {
            Region region = frontier.region(clues, budget);
            if (region == null || region.isImpossible()) {
                return region == null ? Result.OVER_BUDGET : Result.IMPOSSIBLE;
            }
            regions.add(region);
            untouched -= region.cells().length;
            mostUntouchedMines -= region.fewestMines();
            spread += region.layouts().length() - 1;
        }
        return budget.spend(spread * spread) ? Result.EXACT : Result.OVER_BUDGET;
    }

    private Result joinRegions() {
        Tally all = multiplyRegions();
        untouchedWays = Tally.binomials(untouched, mostUntouchedMines, all.length(), frontier.isWide());
        total = untouchedWays.summedOver(all);
        return total.isZero(0) ? Result.IMPOSSIBLE : Result.EXACT;
    }

    private Tally multiplyRegions() {
        int leaves = regions.size();
        products = new Tally[Math.max(2, 2 * leaves)];
        if (leaves == 0) {
            products[1] = Tally.powers(1, 1, frontier.isWide());
        }
        for (int node = 2 * leaves - 1; node >= 1; node--) {
            products[node] = node >= leaves
                    ? regions.get(node - leaves).layouts()
                    : products[2 * node].times(products[2 * node + 1]);
        }
        return products[1];
    }

    /** Works out the risks of the position that was last counted exactly. */
    public void weigh() {
        Tally byMines = layoutsByMines();
        untouchedRisk = byMines.risk(byMines.length(), mostUntouchedMines, -1, untouched);
        if (!regions.isEmpty()) {
            weigh(1, untouchedWays);
        }
    }

    /** Returns the whole board's layouts for each number of mines in the regions, from their fewest up. */
    private Tally layoutsByMines() {
        Tally byMines = total.blank(untouchedWays.length());
        for (int i = 0; i < byMines.length(); i++) {
            byMines.addDot(i, products[1], i, untouchedWays, i, 1, 1);
        }
        return byMines;
    }

    private void weigh(int node, Tally weights) {
        if (node >= regions.size()) {
            regions.get(node - regions.size()).weigh(weights, risks);
        } else {
            weigh(2 * node, weights.summedOver(products[2 * node + 1]));
            weigh(2 * node + 1, weights.summedOver(products[2 * node]));
        }
    }

    /** Returns the mines among the undecided cells of a layout, drawn evenly, of the position last counted exactly. */
    public IntList draw(Position position, Rng rng) {
        IntList mines = new IntList();
        int extraMines = layoutsByMines().draw(untouchedWays.length(), rng);
        if (!regions.isEmpty()) {
            draw(1, extraMines, rng, mines);
        }
        int[] cells = new int[untouched];
        for (int cell = 0, found = 0; found < untouched; cell++) {
            if (position.isUntouched(cell)) {
                cells[found++] = cell;
            }
        }
        Region.scatter(cells, mostUntouchedMines - extraMines, rng, mines);
        return mines;
    }

    /** Shares out the mines, beyond their fewest, of the regions under a node. */
    private void draw(int node, int extraMines, Rng rng, IntList mines) {
        if (node >= regions.size()) {
            regions.get(node - regions.size()).draw(extraMines, rng, mines);
            return;
        }
        Tally left = products[2 * node];
        Tally right = products[2 * node + 1];
        Tally byShare = total.blank(Math.min(left.length(), extraMines + 1));
        for (int share = Math.max(0, extraMines - right.length() + 1); share < byShare.length(); share++) {
            byShare.addDot(share, left, share, right, extraMines - share, 1, 1);
        }
        int share = byShare.draw(byShare.length(), rng);
        draw(2 * node, share, rng, mines);
        draw(2 * node + 1, extraMines - share, rng, mines);
    }

    /** Works out the risks of any position: exactly if three quarters of a budget allow, or else as an estimate. */
    public Result assess(Position position, long operations) {
        Budget allowance = new Budget(operations - operations / 4);
        Result result = position.applySimpleRules() ? count(position, allowance) : Result.IMPOSSIBLE;
        assessmentCost = result == Result.OVER_BUDGET ? operations : operations - operations / 4 - allowance.left();
        if (result == Result.EXACT) {
            weigh();
        } else if (result == Result.OVER_BUDGET) {
            regions.clear();
            Estimate estimate = new Estimate(position, frontier, risks);
            result = estimate.make(new Budget(operations / 4)) ? result : Result.IMPOSSIBLE;
            untouchedRisk = estimate.untouchedRisk();
        }
        return result;
    }

    /** Returns the operations that the last {@link #assess} took, or was allowed if they did not suffice. */
    public long assessmentCost() {
        return assessmentCost;
    }

    /** Returns the chance of a mine in any cell of the position that was last weighed or assessed. */
    public double risk(Position position, int cell) {
        if (!position.isUndecided(cell)) {
            return position.isMine(cell) ? 1 : 0;
        }
        return position.isUntouched(cell) ? untouchedRisk : risks[cell];
    }

    /** Returns the first undecided cell with the lowest risk. */
    public int safestCell(Position position) {
        int safest = -1;
        for (int cell = 0; cell < risks.length; cell++) {
            if (position.isUndecided(cell) && (safest < 0 || risk(position, cell) < risk(position, safest))) {
                safest = cell;
            }
        }
        return safest;
    }

    /** Decides the cells whose risk is 0 or 1, and returns whether there were any. */
    public boolean decideCertainCells(Position position) {
        int before = position.undecidedCount();
        for (int cell = 0; cell < risks.length; cell++) {
            if (position.isUndecided(cell)) {
                double risk = risk(position, cell);
                if (risk == 0 || risk == 1) {
                    position.decide(cell, risk == 1);
                }
            }
        }
        return position.undecidedCount() < before;
    }

    /** Returns the regions of the position that was last counted exactly. */
    public List<Region> regions() {
        return regions;
    }

    public int untouchedCount() {
        return untouched;
    }

    public double untouchedRisk() {
        return untouchedRisk;
    }

    /** Returns the number of layouts, which may be infinite. */
    public double layouts() {
        return total.get(0);
    }

    /** Returns the number of layouts here over their number in another count. */
    public double shareOf(Odds whole) {
        return total.over(0, whole.total);
    }
}
