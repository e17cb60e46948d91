package dev.subsoil.mines.internal.proof;

import dev.subsoil.mines.internal.count.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves one of some cells that are already known to be certain. It argues directly as far as that goes, then supposes
 * the opposite of a cell and finds a contradiction, and last supposes one thing inside another.
 */
public final class Prover {
    /** More partners than this are too many to keep in mind at once. */
    private static final int MOST_PARTNERS = 3;

    /** A direct proof of no more effort than this is not worth trying to beat with a supposition. */
    private static final int PLAIN_ENOUGH = 12;

    private static final int DEEPEST = 12;

    private final Puzzle puzzle;
    private final BitSet goals;
    private final Budget budget;
    private final BitSet noGoals = new BitSet();

    public Prover(Puzzle puzzle, BitSet goals, Budget budget) {
        this.puzzle = puzzle;
        this.goals = goals;
        this.budget = budget;
    }

    /** Returns a proof that supposes nothing and gives no number more than some partners, or null. */
    public @Nullable Finding direct(int mostPartners) {
        return factOrNull(new Inference(puzzle, mostPartners, budget).run(goals));
    }

    /**
     * Returns a proof by any means, or null if the budget runs out.
     *
     * @param safe the cells that can be proved safe, goals included
     * @param mines the cells that can be proved to be mines
     */
    public @Nullable Finding prove(BitSet safe, BitSet mines) {
        Inference facts = new Inference(puzzle, MOST_PARTNERS, budget);
        Finding proof = facts.run(goals);
        while (proof == null && !budget.isSpent()) {
            List<Finding> lemmas = refuteEach(facts, safe, mines);
            if (lemmas.isEmpty()) {
                int goal = goals.nextSetBit(0);
                return factOrNull(refuteDeeply(facts, goal, !mines.get(goal)));
            }
            lemmas.forEach(facts::offer);
            proof = facts.run(goals);
        }
        if (proof != null && goals.cardinality() == 1 && puzzle.total() < 0 && proof.wholeEffort() > PLAIN_ENOUGH) {
            // Starting from the cell can meet the facts halfway, where starting from the facts went a long way round.
            int goal = goals.nextSetBit(0);
            Finding other = refute(new Inference(puzzle, MOST_PARTNERS, budget), goal, !mines.get(goal));
            proof = other != null && other.wholeEffort() < proof.wholeEffort() ? other : proof;
        }
        return factOrNull(proof);
    }

    /** Odds that are only estimated can miss that no layout fits, and then there is nothing to explain. */
    private static @Nullable Finding factOrNull(@Nullable Finding finding) {
        return finding == null || finding.isContradiction() ? null : finding;
    }

    private List<Finding> refuteEach(Inference facts, BitSet safe, BitSet mines) {
        List<Finding> lemmas = new ArrayList<>();
        boolean triedUntouched = false;
        for (int cell = 0; cell < puzzle.cellCount() && !budget.isSpent(); cell++) {
            // The cells that no number touches are all alike, so one speaks for the rest.
            boolean untouched = puzzle.cluesOf(cell).length == 0;
            if ((safe.get(cell) || mines.get(cell))
                    && facts.known().isUndecided(cell)
                    && !(untouched && triedUntouched)) {
                triedUntouched |= untouched;
                Finding lemma = refute(facts, cell, safe.get(cell));
                if (lemma != null) {
                    lemmas.add(lemma);
                }
            }
        }
        return lemmas;
    }

    private @Nullable Finding refute(Inference outer, int cell, boolean mine) {
        Finding supposition = Finding.supposition(cell, mine, outer.depth() + 1);
        Finding contradiction = new Inference(outer, supposition).run(noGoals);
        return contradiction == null ? null : Finding.refutation(supposition, contradiction);
    }

    private @Nullable Finding refuteDeeply(Inference outer, int cell, boolean mine) {
        Finding supposition = Finding.supposition(cell, mine, outer.depth() + 1);
        Inference inner = new Inference(outer, supposition);
        Finding contradiction = inner.run(noGoals);
        while (contradiction == null) {
            Finding lemma = inner.depth() < DEEPEST ? nextLemma(inner) : null;
            if (lemma == null) {
                return null;
            }
            inner.offer(lemma);
            contradiction = inner.run(noGoals);
        }
        return Finding.refutation(supposition, contradiction);
    }

    /** Splits on a cell: one whose two cases both fail at once, or else the one whose cases settle the most. */
    private @Nullable Finding nextLemma(Inference outer) {
        Split best = null;
        for (int cell = 0; cell < puzzle.cellCount() && !budget.isSpent(); cell++) {
            if (outer.known().isUndecided(cell) && puzzle.cluesOf(cell).length > 0) {
                Split split = split(outer, cell);
                best = best == null || split.promise > best.promise ? split : best;
            }
        }
        if (best == null || budget.isSpent()) {
            return null;
        }
        return best.lemma != null ? best.lemma : refuteDeeply(outer, best.cell, true);
    }

    private record Split(int cell, long promise, @Nullable Finding lemma) {}

    private Split split(Inference outer, int cell) {
        long promise = 1;
        int failures = 0;
        int effort = 0;
        Finding lemma = null;
        for (boolean mine : new boolean[] {true, false}) {
            Finding supposition = Finding.supposition(cell, mine, outer.depth() + 1);
            Inference inner = new Inference(outer, supposition);
            Finding contradiction = inner.run(noGoals);
            if (contradiction == null) {
                promise *= inner.decided() + 1;
            } else {
                Finding refutation = Finding.refutation(supposition, contradiction);
                lemma = lemma == null || refutation.cost < lemma.cost ? refutation : lemma;
                effort += refutation.wholeEffort();
                failures++;
            }
        }
        return new Split(cell, ((long) failures << 48) + (promise << 20) - effort, lemma);
    }
}
