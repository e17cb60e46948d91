package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.internal.guess.Candidates.Candidate;
import dev.subsoil.mines.internal.logic.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Scores a guess by trying each number that it could show, and judging the position that would follow. The best few, the
 * <i>finalists</i>, are then scored again with a look at the move after that.
 */
final class Lookahead implements Task {
    /** The score of a cell that can show only one number. It tells nothing, so any other is better. */
    private static final double DEAD = Double.NEGATIVE_INFINITY;

    /** Numbers are tried from the lowest until only this much chance is left. */
    private static final double NEGLIGIBLE = 0.01;

    /** An outcome is followed for a second move if it is this likely. */
    private static final double WORTH_FOLLOWING = 0.04;

    /** How far behind the best score a finalist may be. */
    private static final double CLOSE_BEHIND = 0.015;

    private static final double ROUNDING = 1e-9;

    /** Summing up and judging a cell's outcomes costs about as much as this many operations of counting. */
    private static final int JUDGING_COST = 4000;

    private final Position position;
    private final Odds odds;
    private final Trials trials;
    private final Traps traps;
    private final Judges judges;
    private final Sequel sequel = new Sequel();
    private final Outlook now;
    private final Features features;
    private final List<Candidate> scored = new ArrayList<>();
    private final List<Candidate> finalists = new ArrayList<>();
    private List<Candidate> candidates = new ArrayList<>();
    private SearchLimits limits = SearchLimits.NARROW;
    private int next;
    private double leastPromise;
    private int nextFinalist;

    Lookahead(Position position, Odds odds, Trials trials, Traps traps, Judges judges) {
        this.position = position;
        this.odds = odds;
        this.trials = trials;
        this.traps = traps;
        this.judges = judges;
        this.now = new Outlook(position, odds);
        this.features = new Features(position, odds, traps, now);
    }

    /** Starts on the position as it now stands, whose traps have been surveyed. */
    void begin(SearchLimits searchLimits) {
        limits = searchLimits;
        scored.clear();
        finalists.clear();
        candidates = Candidates.list(position, odds, traps, limits.untouchedTried());
        now.survey();
        next = 0;
        leastPromise = 0;
        nextFinalist = 0;
    }

    @Override
    public boolean advance(Budget slice) {
        while (isNextWorthTrying() || (nextFinalist < finalists.size() && !trials.isSpent())) {
            if (slice.isSpent()) {
                return false;
            }
            if (finalists.isEmpty()) {
                scoreCandidate(candidates.get(next++));
            } else {
                scoreFinalist(nextFinalist++);
            }
            slice.spend(JUDGING_COST);
            trials.charge(slice);
        }
        return true;
    }

    private void scoreCandidate(Candidate candidate) {
        double score = score(candidate.cell(), false);
        if (score > DEAD && !trials.isSpent()) {
            scored.add(new Candidate(candidate.cell(), score));
            leastPromise = Math.max(leastPromise, limits.cutoff() * candidate.merit());
        }
        if (!isNextWorthTrying()) {
            scored.sort(Candidates.BEST_FIRST);
            chooseFinalists();
        }
    }

    /** Cells with the same score are mirror images, so one of them will do. */
    private void chooseFinalists() {
        double last = Double.POSITIVE_INFINITY;
        for (Candidate candidate : scored) {
            boolean close = candidate.merit() > scored.get(0).merit() - CLOSE_BEHIND;
            if (close && candidate.merit() < last && finalists.size() < limits.finalists()) {
                finalists.add(candidate);
                last = candidate.merit();
            }
        }
        if (finalists.size() == 1) {
            finalists.clear();
        }
    }

    private void scoreFinalist(int place) {
        int cell = finalists.get(place).cell();
        finalists.set(place, new Candidate(cell, score(cell, true)));
    }

    private boolean isNextWorthTrying() {
        return next < candidates.size()
                && candidates.get(next).merit() >= leastPromise
                && scored.size() < limits.mostTried()
                && !trials.isSpent();
    }

    /** Returns the best cell of those that the trials' budget allowed it to score. */
    int bestCell() {
        if (!finalists.isEmpty() && !trials.isSpent()) {
            return Collections.min(finalists, Candidates.BEST_FIRST).cell();
        }
        return (scored.isEmpty() ? candidates : scored).get(0).cell();
    }

    /** Returns the cells that were scored, best first. */
    List<Candidate> scored() {
        return scored;
    }

    List<Candidate> candidates() {
        return candidates;
    }

    /** Returns a cell's chance of being safe, times what its outcomes are worth on average. */
    double score(int cell, boolean twoMoves) {
        Judge judge = twoMoves ? judges.twoMoves() : judges.oneMove();
        double safety = trials.safety(cell);
        double seen = 0;
        double gain = 0;
        int outcomes = 0;
        int room = trials.room(cell);
        features.describeGuess(cell);
        for (int need = 0; need <= room && safety - seen > (outcomes > 1 ? NEGLIGIBLE : ROUNDING); need++) {
            trials.begin().open(cell, need);
            double chance = trials.chance();
            if (chance > 0) {
                Outlook after = trials.outlook();
                sequel.clear();
                if (twoMoves && chance > WORTH_FOLLOWING) {
                    sequel.follow(trials, after);
                }
                gain += chance * judge.gain(features.describeOutcome(need, chance / safety, after, sequel));
                seen += chance;
                outcomes++;
            }
        }
        // Rounded, so that mirror images tie and the first in reading order is taken.
        return outcomes < 2 ? DEAD : Math.floor(safety * (1 + gain / seen) / ROUNDING) * ROUNDING;
    }
}
