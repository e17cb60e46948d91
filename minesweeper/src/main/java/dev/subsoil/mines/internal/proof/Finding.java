package dev.subsoil.mines.internal.proof;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node of a proof: some cells settled, or a contradiction, with the findings that it rests on. It comes from an
 * {@link Argument}, or is a supposition, or refutes a supposition that led to a contradiction.
 */
public final class Finding {
    private static final int SUPPOSITION_EFFORT = 4;
    private static final long MOST_COST = 1L << 40;

    final int[] cells;
    final boolean mines;

    /** The depth of the innermost supposition that it rests on; 0 for a fact. */
    final int depth;

    /** The reader's effort for this and all beneath it. What two premises share counts twice, which is quick to add. */
    final long cost;

    private final int effort;
    private final List<Finding> premises;
    private final @Nullable Argument argument;
    private final @Nullable Finding contradiction;

    private Finding(
            int[] cells,
            boolean mines,
            int leastDepth,
            int effort,
            List<Finding> premises,
            @Nullable Argument argument,
            @Nullable Finding contradiction) {
        int deepest = leastDepth;
        long sum = effort;
        for (Finding premise : premises) {
            deepest = Math.max(deepest, premise.depth);
            sum += premise.cost;
        }
        this.cells = cells;
        this.mines = mines;
        this.depth = deepest;
        this.cost = Math.min(sum, MOST_COST);
        this.effort = effort;
        this.premises = premises;
        this.argument = argument;
        this.contradiction = contradiction;
    }

    /** Returns what an argument shows: some cells, or with none a contradiction. */
    static Finding of(Argument argument, int[] cells, int effort, List<Finding> premises) {
        return new Finding(cells, argument.provesMines(), 0, effort, premises, argument, null);
    }

    static Finding supposition(int cell, boolean mine, int depth) {
        return new Finding(new int[] {cell}, mine, depth, 0, List.of(), null, null);
    }

    /** Returns the opposite of a supposition, or else the contradiction itself if that does not depend on it. */
    static Finding refutation(Finding supposition, Finding contradiction) {
        if (contradiction.depth < supposition.depth) {
            return contradiction;
        }
        int effort = SUPPOSITION_EFFORT;
        Set<Finding> outer = new LinkedHashSet<>();
        for (Finding inner : contradiction.reach(supposition.depth)) {
            effort += inner.effort;
            for (Finding premise : inner.premises) {
                if (premise.depth < supposition.depth) {
                    outer.add(premise);
                }
            }
        }
        return new Finding(
                supposition.cells, !supposition.mines, 0, effort, new ArrayList<>(outer), null, contradiction);
    }

    /** Returns this and all that it rests on, down to some depth, leaving out the insides of refutations. */
    public List<Finding> reach(int leastDepth) {
        List<Finding> found = new ArrayList<>(List.of(this));
        Set<Finding> seen = new LinkedHashSet<>(found);
        for (int at = 0; at < found.size(); at++) {
            for (Finding premise : found.get(at).premises) {
                if (premise.depth >= leastDepth && seen.add(premise)) {
                    found.add(premise);
                }
            }
        }
        return found;
    }

    /** Returns the reader's effort for the whole proof, with each part counted once. */
    int wholeEffort() {
        return reach(0).stream().mapToInt(finding -> finding.effort).sum();
    }

    public List<Finding> premises() {
        return premises;
    }

    /** Returns the argument, or null for a supposition or a refutation. */
    public @Nullable Argument argument() {
        return argument;
    }

    public boolean isRefutation() {
        return contradiction != null;
    }

    boolean isContradiction() {
        return cells.length == 0;
    }

    /** Returns what a refutation's supposition led to. */
    public Finding contradiction() {
        return Objects.requireNonNull(contradiction);
    }

    /** Returns the cell of a refutation. */
    public int cell() {
        return cells[0];
    }

    public boolean provesMines() {
        return mines;
    }
}
