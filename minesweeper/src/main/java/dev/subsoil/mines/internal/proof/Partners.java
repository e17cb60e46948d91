package dev.subsoil.mines.internal.proof;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.logic.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;

/** Finds the partners with which a hub makes an {@link Argument}. */
final class Partners {
    /** The choices that are tried in one group of linked numbers, after which the best so far must do. */
    private static final int MOST_CHOICES = 2000;

    private final Knowledge known;
    private final Puzzle puzzle;
    private final Budget budget;

    // The numbers that share undecided cells with the hub in hand, and those cells as a mask of the hub's.
    private final int[] near = new int[24];
    private final int[] shared = new int[24];
    private int nearCount;

    private int choicesLeft;
    private int bestSum;
    private int[] best = {};

    Partners(Knowledge known, Budget budget) {
        this.known = known;
        this.puzzle = known.puzzle();
        this.budget = budget;
    }

    /** Offers each argument about a number that has at least one partner, and no more than some. */
    void ofNumber(int hub, int most, Consumer<Argument> found) {
        if (known.wanted(hub, true) <= 0 || known.wanted(hub, false) <= 0) {
            return;
        }
        nearCount = 0;
        int[] cells = puzzle.cellsOf(hub);
        for (int at = 0; at < cells.length; at++) {
            if (known.isUndecided(cells[at])) {
                for (int clue : puzzle.cluesOf(cells[at])) {
                    if (clue != hub && known.wanted(clue, true) > 0 && known.wanted(clue, false) > 0) {
                        shared[slotOf(clue)] |= 1 << at;
                    }
                }
            }
        }
        budget.spend(8L + 4L * nearCount);
        combine(hub, false, new int[0], 0, 0, known.wanted(hub, true), most, found);
        combine(hub, true, new int[0], 0, 0, known.wanted(hub, false), most, found);
    }

    private int slotOf(int clue) {
        for (int slot = 0; slot < nearCount; slot++) {
            if (near[slot] == clue) {
                return slot;
            }
        }
        near[nearCount] = clue;
        shared[nearCount] = 0;
        return nearCount++;
    }

    private void combine(
            int hub, boolean mines, int[] chosen, int from, int taken, int slack, int most, Consumer<Argument> found) {
        for (int slot = from; slot < nearCount; slot++) {
            int forced = known.wanted(near[slot], !mines) - known.room(near[slot]) + Integer.bitCount(shared[slot]);
            if (forced > 0 && (shared[slot] & taken) == 0) {
                int[] more = Arrays.copyOf(chosen, chosen.length + 1);
                more[chosen.length] = near[slot];
                int covered = taken | shared[slot];
                if (forced > slack || (forced == slack && Integer.bitCount(covered) < known.room(hub))) {
                    found.accept(new Argument(hub, mines, more));
                } else if (more.length < most) {
                    combine(hub, mines, more, slot + 1, covered, slack - forced, most, found);
                }
            }
        }
    }

    /** Returns the argument about the mine total whose partners, which share no cell, account for the most. */
    Argument ofTotal(boolean provesMines) {
        int wanted = known.wanted(puzzle.total(), !provesMines);
        int atMost = 0;
        for (int clue = 0; clue < puzzle.clueCount(); clue++) {
            atMost += known.wanted(clue, !provesMines);
        }
        budget.spend(puzzle.clueCount());
        IntList partners = new IntList();
        BitSet grouped = new BitSet();
        for (int clue = 0; clue < puzzle.clueCount() && wanted >= 0 && atMost >= wanted; clue++) {
            if (known.room(clue) > 0 && !grouped.get(clue)) {
                packGroup(group(clue, grouped), !provesMines);
                Arrays.stream(best).forEach(partners::add);
            }
        }
        return new Argument(puzzle.total(), provesMines, partners.toArray());
    }

    private int[] group(int first, BitSet grouped) {
        IntList group = new IntList();
        group.add(first);
        grouped.set(first);
        for (int at = 0; at < group.size(); at++) {
            for (int cell : puzzle.cellsOf(group.get(at))) {
                for (int clue : puzzle.cluesOf(cell)) {
                    if (known.isUndecided(cell) && !grouped.get(clue)) {
                        grouped.set(clue);
                        group.add(clue);
                    }
                }
            }
        }
        return group.toArray();
    }

    private void packGroup(int[] group, boolean mines) {
        choicesLeft = MOST_CHOICES;
        bestSum = 0;
        best = new int[0];
        int all = Arrays.stream(group).map(clue -> known.wanted(clue, mines)).sum();
        pack(group, mines, 0, new IntList(), 0, all, new BitSet());
        budget.spend(4L * (MOST_CHOICES - choicesLeft));
    }

    private void pack(int[] group, boolean mines, int from, IntList chosen, int sum, int rest, BitSet taken) {
        if (sum > bestSum) {
            bestSum = sum;
            best = chosen.toArray();
        }
        int left = rest;
        for (int at = from; at < group.length && sum + left > bestSum && choicesLeft > 0; at++) {
            int clue = group[at];
            choicesLeft--;
            left -= known.wanted(clue, mines);
            if (isFree(clue, taken)) {
                mark(clue, taken, true);
                chosen.add(clue);
                pack(group, mines, at + 1, chosen, sum + known.wanted(clue, mines), left, taken);
                chosen.pop();
                mark(clue, taken, false);
            }
        }
    }

    private boolean isFree(int clue, BitSet taken) {
        for (int cell : puzzle.cellsOf(clue)) {
            if (taken.get(cell)) {
                return false;
            }
        }
        return true;
    }

    private void mark(int clue, BitSet taken, boolean value) {
        for (int cell : puzzle.cellsOf(clue)) {
            taken.set(cell, value && known.isUndecided(cell));
        }
    }
}
