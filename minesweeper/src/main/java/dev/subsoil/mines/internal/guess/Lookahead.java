package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.internal.guess.Candidates.Candidate;
import dev.subsoil.mines.internal.logic.Position;
import java.util.ArrayList;
import java.util.List;

/** Scores a guess by trying each number that it could show, and judging the position that would follow. */
final class Lookahead implements Task {
    /** The score of a cell that can show only one number. It tells nothing, so any other is better. */
    private static final double DEAD = Double.NEGATIVE_INFINITY;

    /** Numbers are tried from the lowest until only this much chance is left. */
    private static final double NEGLIGIBLE = 0.01;

    private static final double ROUNDING = 1e-9;

    /** Summing up and judging a cell's outcomes costs about as much as this many operations of counting. */
    private static final int JUDGING_COST = 4000;

    private final Position position;
    private final Odds odds;
    private final Trials trials;
    private final Traps traps;
    private final Judge judge;
    private final Outlook now;
    private final Features features;
    private final List<Candidate> scored = new ArrayList<>();
    private List<Candidate> candidates = new ArrayList<>();
    private SearchLimits limits = SearchLimits.NARROW;
    private int next;
    private double leastPromise;

    Lookahead(Position position, Odds odds, Trials trials, Traps traps, Judge judge) {
        this.position = position;
        this.odds = odds;
        this.trials = trials;
        this.traps = traps;
        this.judge = judge;
        this.now = new Outlook(position, odds);
        this.features = new Features(position, odds, traps, now);
    }

    void clear() {
        scored.clear();
    }

    /** Starts on the position as it now stands, whose traps have been surveyed. */
    void begin(SearchLimits searchLimits) {
        limits = searchLimits;
        now.survey();
        candidates = Candidates.list(position, odds, traps, limits.untouchedTried());
        next = 0;
        leastPromise = 0;
    }

    @Override
    public boolean advance(Budget slice) {
        for (; isNextWorthTrying(); next++) {
            if (slice.isSpent()) {
                return false;
            }
            slice.spend(JUDGING_COST);
            Candidate candidate = candidates.get(next);
            double score = score(candidate.cell());
            if (score > DEAD && !trials.isSpent()) {
                scored.add(new Candidate(candidate.cell(), score));
                leastPromise = Math.max(leastPromise, limits.cutoff() * candidate.merit());
            }
            trials.charge(slice);
        }
        return true;
    }

    private boolean isNextWorthTrying() {
        return next < candidates.size()
                && candidates.get(next).merit() >= leastPromise
                && scored.size() < limits.mostTried()
                && !trials.isSpent();
    }

    /** Returns the best cell of those that the trials' budget allowed it to score. */
    int bestCell() {
        Candidate best = scored.isEmpty() ? candidates.get(0) : scored.get(0);
        for (Candidate candidate : scored) {
            best = candidate.merit() > best.merit() + ROUNDING ? candidate : best;
        }
        return best.cell();
    }

    /** Returns the cells that were scored, with their scores. */
    List<Candidate> scored() {
        return scored;
    }

    List<Candidate> candidates() {
        return candidates;
    }

    /** Returns a cell's chance of being safe, times what its outcomes are worth on average. */
    double score(int cell) {
        double safety = 1 - odds.risk(position, cell);
        double seen = 0;
        double gain = 0;
        int outcomes = 0;
        int room = Integer.bitCount(position.undecidedAround(cell));
        features.describeGuess(cell);
        for (int need = 0; need <= room && safety - seen > (outcomes > 1 ? NEGLIGIBLE : ROUNDING); need++) {
            trials.begin().open(cell, need);
            double chance = trials.chance();
            if (chance > 0) {
                gain += chance * judge.gain(features.describeOutcome(chance / safety, trials.outlook()));
                seen += chance;
                outcomes++;
            }
        }
        return outcomes < 2 ? DEAD : safety * (1 + gain / seen);
    }
}
