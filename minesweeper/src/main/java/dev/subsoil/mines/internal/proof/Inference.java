package dev.subsoil.mines.internal.proof;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.logic.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Draws every conclusion that arguments allow, those that are least effort to follow first, as Dijkstra finds paths. */
final class Inference {
    // A reader's effort. One number is the unit, so two of them come before a pair, and a pair before three.
    private static final int NUMBER = 2;
    private static final int PARTNER = 3;
    private static final int PARTNER_REACHING_OUT = 3;
    private static final int TOTAL = 4;

    /** Ties go to the earlier offer, so that the result does not depend on how a queue is implemented. */
    private record Offer(Finding finding, int serial) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            int byCost = Long.compare(finding.cost, other.finding.cost);
            return byCost != 0 ? byCost : Integer.compare(serial, other.serial);
        }
    }

    private final Puzzle puzzle;
    private final int mostPartners;
    private final Budget budget;
    private final int depth;
    private final Knowledge known;
    private final Partners partners;
    private final Finding[] reasons;
    private final PriorityQueue<Offer> offers = new PriorityQueue<>();
    private int serial;

    /** The numbers that have changed since they were last compared with others, which waits until it could pay. */
    private final BitSet changed = new BitSet();

    private long changedAtCost;
    private int decided;

    Inference(Puzzle puzzle, int mostPartners, Budget budget) {
        this.puzzle = puzzle;
        this.mostPartners = mostPartners;
        this.budget = budget;
        this.depth = 0;
        this.known = new Knowledge(puzzle);
        this.partners = new Partners(known, budget);
        this.reasons = new Finding[puzzle.cellCount()];
        for (int clue = 0; clue < puzzle.clueCount(); clue++) {
            examine(clue);
        }
    }

    /** Makes a copy in which one more thing is supposed. */
    Inference(Inference outer, Finding supposition) {
        this.puzzle = outer.puzzle;
        this.mostPartners = outer.mostPartners;
        this.budget = outer.budget;
        this.depth = supposition.depth;
        this.known = new Knowledge(outer.known);
        this.partners = new Partners(known, budget);
        this.reasons = outer.reasons.clone();
        offers.addAll(outer.offers);
        serial = outer.serial;
        changed.or(outer.changed);
        budget.spend(20L + reasons.length / 8);
        accept(supposition);
    }

    Knowledge known() {
        return known;
    }

    int depth() {
        return depth;
    }

    /** Returns how many cells were settled since this began, or branched off. */
    int decided() {
        return decided;
    }

    void offer(Finding finding) {
        offers.add(new Offer(finding, serial++));
    }

    /** Returns the first contradiction, or finding that settles a goal; or null once nothing more follows. */
    @Nullable
    Finding run(BitSet goals) {
        for (Finding next = next(); next != null; next = next()) {
            if (next.isContradiction()) {
                return next;
            }
            accept(next);
            for (int cell : next.cells) {
                if (goals.get(cell)) {
                    return next;
                }
            }
        }
        return null;
    }

    private @Nullable Finding next() {
        Offer first = offers.peek();
        if (first == null || first.finding.cost >= changedAtCost + NUMBER + PARTNER) {
            compareChanged();
        }
        if (offers.isEmpty() && puzzle.total() >= 0) {
            consider(partners.ofTotal(false));
            consider(partners.ofTotal(true));
        }
        first = offers.poll();
        return first == null || !budget.spend(4) ? null : first.finding;
    }

    private void accept(Finding finding) {
        BitSet touched = new BitSet();
        for (int cell : finding.cells) {
            if (known.isUndecided(cell)) {
                known.decide(cell, finding.mines);
                reasons[cell] = finding;
                decided++;
                for (int clue : puzzle.cluesOf(cell)) {
                    touched.set(clue);
                }
            }
        }
        changedAtCost = changed.isEmpty() ? finding.cost : changedAtCost;
        for (int clue = touched.nextSetBit(0); clue >= 0; clue = touched.nextSetBit(clue + 1)) {
            examine(clue);
        }
    }

    private void examine(int clue) {
        int mines = known.wanted(clue, true);
        int safe = known.wanted(clue, false);
        if (mines > 0 && safe > 0) {
            changed.set(clue);
        } else if (mines != 0 || safe != 0) {
            consider(new Argument(clue, safe < mines));
        }
    }

    private void compareChanged() {
        BitSet hubs = new BitSet();
        for (int clue = changed.nextSetBit(0); clue >= 0 && mostPartners > 0; clue = changed.nextSetBit(clue + 1)) {
            for (int cell : puzzle.cellsOf(clue)) {
                if (known.isUndecided(cell)) {
                    for (int hub : puzzle.cluesOf(cell)) {
                        hubs.set(hub);
                    }
                }
            }
        }
        changed.clear();
        for (int hub = hubs.nextSetBit(0); hub >= 0; hub = hubs.nextSetBit(hub + 1)) {
            partners.ofNumber(hub, mostPartners, this::consider);
        }
    }

    private void consider(Argument argument) {
        int slack = argument.slack(known);
        int[] cells = slack == 0 ? argument.cells(known) : new int[0];
        if (slack >= 0 && cells.length == 0) {
            return;
        }
        List<Finding> premises = new ArrayList<>();
        IntList settled = argument.premises(known);
        for (int at = 0; at < settled.size(); at++) {
            if (!premises.contains(reasons[settled.get(at)])) {
                premises.add(reasons[settled.get(at)]);
            }
        }
        budget.spend(20L + 4L * settled.size());
        offer(Finding.of(argument, cells, effort(argument), premises));
    }

    private int effort(Argument argument) {
        if (argument.hub() == puzzle.total()) {
            return TOTAL + argument.partnerCount();
        }
        boolean reachesOut = !argument.provesMines() && argument.cellsOutside(known) > 0;
        return NUMBER + PARTNER * argument.partnerCount() + (reachesOut ? PARTNER_REACHING_OUT : 0);
    }
}
