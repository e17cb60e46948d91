package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Region;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Position;

/**
 * Turns a guess and one of its outcomes into the numbers that a {@link Judge} reads. Each is a share, a change or a
 * count that levels off, so that weights fitted on small boards serve on large ones. Any change here needs a new fit.
 */
final class Features {
    static final int COUNT = 78;

    /** How many of them come before those of the {@link Sequel}. */
    static final int ONE_MOVE_COUNT = 59;

    /** The place of the outcome's chance, given that the guess is safe. */
    static final int CHANCE = 20;

    /** The densest board that the weights were fitted to. */
    private static final double MOST_DENSITY = 0.4;

    private final Position position;
    private final Odds odds;
    private final Traps traps;
    private final Outlook before;
    private final double[] values = new double[COUNT];
    private int size;

    Features(Position position, Odds odds, Traps traps, Outlook before) {
        this.position = position;
        this.odds = odds;
        this.traps = traps;
        this.before = before;
    }

    /** Sets the features that all the outcomes of a guess share. */
    void describeGuess(int cell) {
        size = 0;
        addStageOfGame();
        addRisk(cell);
        addSurroundings(cell);
    }

    /** Returns the features of one outcome of the guess. The next call overwrites them. */
    double[] describeOutcome(int need, double chance, Outlook after, Sequel sequel) {
        size = CHANCE;
        add(chance);
        add(fewness(need, 2));
        addLeads(after);
        addNextGuess(after);
        addChanges(after);
        addSequel(after, sequel);
        return values;
    }

    private void addStageOfGame() {
        add(Math.min(MOST_DENSITY, before.minesLeft / (double) before.undecided));
        add(fewness(before.undecided, 25));
        add(fewness(before.undecided, 150));
        add(fewness(before.untouched, 8));
        add(fewness(before.minesLeft, 6));
        add(fewness(before.frontier, 8));
        add(before.leastRisk);
        add(before.leastOutwardRisk);
        add(before.untouchedCorners);
    }

    private void addRisk(int cell) {
        add(odds.risk(position, cell) - before.leastRisk);
        add(traps.chanceAt(cell));
        add(Progress.chance(position, odds, cell));
        add(position.isUntouched(cell));
    }

    private void addSurroundings(int cell) {
        Grid grid = position.frame().grid();
        Cell at = position.frame().cell(cell);
        // Every cell of a board that wraps is like the middle one.
        boolean wraps = position.frame().wraps();
        int fromSide = wraps ? grid.width() / 2 : Math.min(at.x(), grid.width() - 1 - at.x());
        int fromEnd = wraps ? grid.height() / 2 : Math.min(at.y(), grid.height() - 1 - at.y());
        int fromEdge = Math.min(fromSide, fromEnd);
        add(fromSide == 0 && fromEnd == 0);
        add(fromEdge == 0);
        add(fromEdge == 1);
        add(fewness(Math.max(fromSide, fromEnd), 2));
        add(Integer.bitCount(position.undecidedAround(cell)));
        add(untouchedAround(cell));
        add(outwardShareOfRegion(cell));
    }

    private void addLeads(Outlook after) {
        add(after.leads == 0);
        add(after.leads == 1);
        add(after.leads == 2);
        add(fewness(after.leads, 3));
        add(fewness(after.outwardLeads, 1));
        add(fewness(after.varianceByLeads, 1));
        add(after.stallChance);
        add(after.outwardStallChance);
    }

    /** The risks of the next guess matter in so far as it will be needed. */
    private void addNextGuess(Outlook after) {
        double stuck = after.leads == 0 ? 1 : 0;
        double mayStall = after.leads == 0 ? 0 : after.stallChance;
        add(stuck * after.leastRisk);
        add(stuck * after.secondRisk);
        add(stuck * after.thirdRisk);
        add(stuck * after.leastOutwardRisk);
        add(stuck * after.nextGuessCost);
        add(mayStall * after.leastRisk);
        add(mayStall * after.thirdRisk);
        add(mayStall * after.nextGuessCost);
        add(after.outwardStallChance * after.leastOutwardRisk);
        add(after.leastRisk);
        add(after.nextGuessCost - before.nextGuessCost);
    }

    private void addChanges(Outlook after) {
        addChange(after.variance - before.variance, 3);
        addChange(after.inwardVariance - before.inwardVariance, 2);
        addChange(after.pocketVariance - before.pocketVariance, 2);
        addChange(after.hemmedVariance - before.hemmedVariance, 1);
        addChange(after.pairTraps - before.pairTraps, 2);
        addChange(after.forcedRisk - before.forcedRisk, 1);
        addChange(after.links - before.links, 4);
        addChange(after.frontier - before.frontier, 15);
        addChange(after.regions - before.regions, 3);
        addChange(after.undecided - before.undecided, 15);
        addChange(after.minesLeft - before.minesLeft, 6);
        addChange(after.untouched - before.untouched, 10);
        addChange(after.untouched * (after.untouchedRisk - before.untouchedRisk), 3);
        add(after.untouchedCorners - before.untouchedCorners);
        add((before.undecided - after.undecided) / (double) before.undecided);
        add(fewness(after.untouched, 3) - fewness(before.untouched, 3));
        add(fewness(after.frontier, 4) - fewness(before.frontier, 4));
        add(fewness(after.variance, 2) - fewness(before.variance, 2));
    }

    /** The second move is a lead or a guess, and what follows means something else after each. */
    private void addSequel(Outlook after, Sequel sequel) {
        for (int kind = 0; kind < 2; kind++) {
            double share = sequel.tried && (after.leads > 0) == (kind == 0) ? 1 : 0;
            add(share);
            add(share * sequel.stuck);
            add(share * sequel.stuckRisk);
            add(share * sequel.stuckGuessCost);
            add(share * sequel.stall);
            add(share * sequel.stallRisk);
        }
        addChange(sequel.varianceChange, 3);
        addChange(sequel.hemmedVarianceChange, 1);
        addChange(sequel.pairTrapsChange, 2);
        addChange(sequel.forcedRiskChange, 1);
        add(sequel.tried ? 0 : after.stallChance * after.leastRisk);
        add(sequel.tried ? 0 : after.stallChance);
        add(sequel.tried && after.leads > 0 ? sequel.stuck * after.leastRisk : 0);
    }

    private int untouchedAround(int cell) {
        int count = 0;
        for (int rest = position.undecidedAround(cell); rest != 0; rest &= rest - 1) {
            count += position.isUntouched(position.frame().firstNeighbor(cell, rest)) ? 1 : 0;
        }
        return count;
    }

    /** Returns the share of outward cells in a cell's region: the fewer, the less can be learnt of it later. */
    private double outwardShareOfRegion(int cell) {
        for (Region region : odds.regions()) {
            for (int member : region.cells()) {
                if (member == cell) {
                    return outwardShare(region.cells());
                }
            }
        }
        return 1;
    }

    private double outwardShare(int[] cells) {
        double outward = 0;
        for (int cell : cells) {
            outward += untouchedAround(cell) > 0 ? 1 : 0;
        }
        return outward / cells.length;
    }

    /** Returns 1 for none, a half for some number, and toward 0 for many. */
    static double fewness(double count, double half) {
        return half / (half + count);
    }

    /** Adds a change that levels off beyond some size. */
    private void addChange(double change, double large) {
        add(change / (large + Math.abs(change)));
    }

    private void add(boolean fact) {
        add(fact ? 1 : 0);
    }

    private void add(double value) {
        values[size++] = value;
    }
}
