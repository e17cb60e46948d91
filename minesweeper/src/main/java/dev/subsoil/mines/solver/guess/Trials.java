package dev.subsoil.mines.solver.guess;

import dev.subsoil.mines.solver.count.Budget;
import dev.subsoil.mines.solver.count.Frontier;
import dev.subsoil.mines.solver.count.Odds;
import dev.subsoil.mines.solver.logic.Position;

/** Asks "what if?" of a position: changes a copy, and finds how likely the change is. */
final class Trials {
    private final Position position;
    private final Odds odds;
    private final Position trial;
    private final Odds trialOdds;
    private Budget budget = new Budget(0);

    Trials(Position position, Odds odds, Frontier frontier) {
        this.position = position;
        this.odds = odds;
        this.trial = new Position(position.frame());
        this.trialOdds = new Odds(frontier, position.frame().length());
    }

    void allow(long operations) {
        budget = new Budget(operations);
    }

    /** Returns whether the budget ran out, so that the latest chances cannot be trusted. */
    boolean isSpent() {
        return budget.isSpent();
    }

    /** Returns a fresh copy of the position to change. */
    Position begin() {
        budget.spend(position.frame().length() / 8);
        trial.copyFrom(position);
        return trial;
    }

    /** Returns the chance that the changes made since {@link #begin} are true. */
    double chance() {
        if (!trial.applySimpleRules()) {
            return 0;
        }
        Odds.Result result = trialOdds.count(trial, budget);
        if (result == Odds.Result.OVER_BUDGET) {
            budget = new Budget(-1);
        }
        return result == Odds.Result.EXACT ? trialOdds.shareOf(odds) : 0;
    }

    /** Returns the odds after a trial whose chance was above zero. */
    Odds weigh() {
        trialOdds.weigh();
        return trialOdds;
    }
}
