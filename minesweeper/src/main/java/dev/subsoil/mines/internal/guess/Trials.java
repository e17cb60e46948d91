package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.logic.Position;
import org.jspecify.annotations.Nullable;

/** Asks "what if?" of a position: changes a copy, and finds how likely the change is. */
final class Trials {
    /** Copying and scanning a position costs about an operation for this many cells. */
    private static final int CELLS_PER_OPERATION = 4;

    private final Position position;
    private final Odds odds;
    private final Frontier frontier;
    private final Position trial;
    private final Odds trialOdds;
    private final Outlook outlook;
    private @Nullable Trials sequels;
    private Budget budget = new Budget(0);
    private long leftWhenCharged;

    Trials(Position position, Odds odds, Frontier frontier) {
        this.frontier = frontier;
        this.position = position;
        this.odds = odds;
        this.trial = new Position(position.frame());
        this.trialOdds = new Odds(frontier, position.frame().length());
        this.outlook = new Outlook(trial, trialOdds);
    }

    void allow(long operations) {
        budget = new Budget(operations);
        leftWhenCharged = operations;
    }

    /** Charges a slice for the trials since the last call. */
    void charge(Budget slice) {
        slice.spend(Math.max(0, leftWhenCharged - budget.left()));
        leftWhenCharged = budget.left();
    }

    /** Returns whether the budget ran out, so that the latest chances cannot be trusted. */
    boolean isSpent() {
        return budget.isSpent();
    }

    /** Returns the chance that a cell is safe before any change. */
    double safety(int cell) {
        return 1 - odds.risk(position, cell);
    }

    /** Returns the number of a cell's undecided neighbours before any change. */
    int room(int cell) {
        return Integer.bitCount(position.undecidedAround(cell));
    }

    /** Returns a fresh copy of the position to change. */
    Position begin() {
        budget.spend(position.frame().length() / CELLS_PER_OPERATION);
        trial.copyFrom(position);
        return trial;
    }

    /** Returns the chance that the changes made since {@link #begin} are true. */
    double chance() {
        Odds.Result result = trial.applySimpleRules() ? trialOdds.count(trial, budget) : Odds.Result.IMPOSSIBLE;
        if (result == Odds.Result.OVER_BUDGET) {
            budget.exhaust();
        }
        return result == Odds.Result.EXACT ? trialOdds.shareOf(odds) : 0;
    }

    /** Sums up the position after a trial whose chance was above zero. The next call overwrites the outlook. */
    Outlook outlook() {
        trialOdds.weigh();
        outlook.survey();
        return outlook;
    }

    /** Returns trials, on the same budget, of the position whose outlook was last taken. */
    Trials sequels() {
        if (sequels == null) {
            sequels = new Trials(trial, trialOdds, frontier);
        }
        sequels.budget = budget;
        return sequels;
    }
}
