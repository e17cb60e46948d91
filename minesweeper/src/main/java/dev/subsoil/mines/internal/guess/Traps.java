package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;

/**
 * Weighs the 50/50s that may be still to come: two cells side by side, or a square of four, whose two layouts could
 * only be told apart from cells that may all be mines. Half of those games are lost whatever is done, so a guess that
 * is safe only where there is no such trap, or that springs it, costs less than its risk. Those shapes
 * are sought only among squares that do not wrap.
 */
final class Traps implements Task {
    /** A trap that waits for more mines than this is too unlikely to matter. */
    private static final int MOST_WATCHERS = 2;

    private static final int CELL_COST = 8;

    private final Position position;
    private final Frame frame;
    private final Odds odds;
    private final Trials trials;
    private final double[] chances;
    private final IntList watchers = new IntList();
    private int nextCell;
    private int freeCell;

    Traps(Position position, Odds odds, Trials trials) {
        this.position = position;
        this.frame = position.frame();
        this.odds = odds;
        this.trials = trials;
        this.chances = new double[frame.length()];
    }

    /** Starts a survey of the position as it now stands. */
    void begin() {
        Arrays.fill(chances, 0);
        nextCell = frame.grid().isFlatSquare() ? 0 : chances.length;
        freeCell = -1;
    }

    @Override
    public boolean advance(Budget slice) {
        int down = frame.stride();
        for (; nextCell < chances.length && !trials.isSpent(); nextCell++) {
            if (position.isUndecided(nextCell)) {
                if (slice.isSpent()) {
                    return false;
                }
                slice.spend(CELL_COST);
                surveyPair(nextCell, 1, down);
                surveyPair(nextCell, down, 1);
                surveySquare(nextCell, down);
                trials.charge(slice);
            }
        }
        return true;
    }

    /** Returns a cell that is only ever a mine as part of a trap, and so is nearly always best; or -1. */
    int freeCell() {
        return freeCell;
    }

    /** Returns the chance of the traps that guessing a cell would spring or rule out. */
    double chanceAt(int cell) {
        return chances[cell];
    }

    private void surveyPair(int first, int along, int across) {
        int second = first + along;
        if (!position.isUndecided(second)) {
            return;
        }
        watchers.clear();
        for (int side = -across; side <= across; side += across) {
            if (!watch(first - along + side) || !watch(second + along + side) || watchers.size() > MOST_WATCHERS) {
                return;
            }
        }
        weigh(first, second);
    }

    private void surveySquare(int corner, int down) {
        if (!position.isUndecided(corner + 1)
                || !position.isUndecided(corner + down)
                || !position.isUndecided(corner + down + 1)) {
            return;
        }
        watchers.clear();
        if (watch(corner - down - 1)
                && watch(corner - down + 2)
                && watch(corner + 2 * down - 1)
                && watch(corner + 2 * down + 2)
                && watchers.size() <= MOST_WATCHERS) {
            weigh(corner, corner + 1, corner + down + 1, corner + down);
        }
    }

    /** Notes a cell that could tell the two layouts apart, and returns false if it already has. */
    private boolean watch(int cell) {
        if (position.isUndecided(cell)) {
            watchers.add(cell);
        }
        return !position.isOpen(cell);
    }

    /** Weighs a trap whose mines are every other one of some cells. */
    private void weigh(int... cells) {
        double oneWay = isRemote(cells) ? remoteChance(cells.length / 2) : countedChance(cells);
        for (int cell : cells) {
            chances[cell] += 2 * oneWay;
            double risk = odds.risk(position, cell);
            if (oneWay > risk * (1 - 1e-9) && (freeCell < 0 || risk < odds.risk(position, freeCell))) {
                freeCell = cell;
            }
        }
        for (int i = 0; i < watchers.size(); i++) {
            chances[watchers.get(i)] += 2 * oneWay;
        }
    }

    private boolean isRemote(int[] cells) {
        boolean remote = true;
        for (int cell : cells) {
            remote &= position.isUntouched(cell);
        }
        for (int i = 0; i < watchers.size(); i++) {
            remote &= position.isUntouched(watchers.get(i));
        }
        return remote;
    }

    /** Returns nearly the chance of one layout of a trap that no clue touches, with no need to count. */
    private double remoteChance(int mines) {
        double chance = 1;
        for (int i = 0; i < mines + watchers.size(); i++) {
            chance *= odds.untouchedRisk();
        }
        for (int i = 0; i < mines; i++) {
            chance *= 1 - odds.untouchedRisk();
        }
        return chance;
    }

    private double countedChance(int[] cells) {
        Position trial = trials.begin();
        for (int i = 0; i < watchers.size(); i++) {
            trial.decide(watchers.get(i), true);
        }
        for (int i = 0; i < cells.length; i++) {
            trial.decide(cells[i], i % 2 == 0);
        }
        return trials.chance();
    }
}
