package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;

/**
 * Weighs the 50/50s that may be still to come: two cells side by side, or a square of four, whose two layouts could
 * only be told apart from cells that may all be mines. Half of those games are lost whatever is done, so a guess that
 * is safe only where there is no such trap, or that springs it, costs less than its risk.
 */
final class Traps {
    /** A trap that waits for more mines than this is too unlikely to matter. */
    private static final int MOST_WATCHERS = 2;

    private final Position position;
    private final Frame frame;
    private final Odds odds;
    private final Trials trials;
    private final double[] chances;
    private final IntList watchers = new IntList();
    private int freeCell;

    Traps(Position position, Odds odds, Trials trials) {
        this.position = position;
        this.frame = position.frame();
        this.odds = odds;
        this.trials = trials;
        this.chances = new double[frame.length()];
    }

    /** Finds the traps, and returns a cell that is only ever a mine as part of one, and so is nearly always best; or -1. */
    int survey() {
        Arrays.fill(chances, 0);
        freeCell = -1;
        int down = frame.stride();
        for (int cell = 0; cell < chances.length && !trials.isSpent(); cell++) {
            if (position.isUndecided(cell)) {
                surveyPair(cell, 1, down);
                surveyPair(cell, down, 1);
                surveySquare(cell, down);
            }
        }
        return freeCell;
    }

    /** Returns the chance of the traps that guessing a cell would spring or rule out. */
    double chanceAt(int cell) {
        return chances[cell];
    }

    /** Returns the factor by which those traps make a guess better than its safety suggests. */
    double gainAt(int cell) {
        return 1 + Weights.TRAP * chances[cell];
    }

    private void surveyPair(int first, int along, int across) {
        int second = first + along;
        if (!position.isUndecided(second)) {
            return;
        }
        watchers.clear();
        for (int side = -across; side <= across; side += across) {
            if (!watch(first - along + side) || !watch(second + along + side)) {
                return;
            }
        }
        if (watchers.size() <= MOST_WATCHERS) {
            weigh(first, second);
        }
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
        Position trial = trials.begin();
        for (int i = 0; i < watchers.size(); i++) {
            trial.decide(watchers.get(i), true);
        }
        for (int i = 0; i < cells.length; i++) {
            trial.decide(cells[i], i % 2 == 0);
        }
        double oneWay = trials.chance();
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
}
