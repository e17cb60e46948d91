package dev.subsoil.mines.internal.proof;

import dev.subsoil.mines.internal.logic.IntList;
import java.util.Arrays;

/**
 * The one rule that proofs are made of. A clue, the <i>hub</i>, wants some mines. Other clues, its <i>partners</i>, each
 * force some mines into a separate part of the hub's cells. If those are all that the hub wants, the cells that no
 * partner touches are safe; if they are more, something that was supposed is false. The same holds with "mine" and
 * "safe" swapped.
 *
 * <p>With no partner this is a number that is full, or that needs all its cells. With one it is a pattern such as 1-1
 * or 1-2. With the mine total as the hub it is counting the mines that are left.
 */
public final class Argument {
    private final int hub;
    private final int[] partners;
    private final boolean provesMines;

    public Argument(int hub, boolean provesMines, int... partners) {
        this.hub = hub;
        this.partners = partners;
        this.provesMines = provesMines;
    }

    public int hub() {
        return hub;
    }

    public int[] partners() {
        return partners.clone();
    }

    public int partnerCount() {
        return partners.length;
    }

    /** Returns whether the cells that it settles are mines, and so whether it is safe cells that it counts. */
    public boolean provesMines() {
        return provesMines;
    }

    /** Returns what the hub wants beyond what its partners force on it: 0 for a deduction, less for a contradiction. */
    public int slack(Knowledge known) {
        int slack = known.wanted(hub, !provesMines);
        for (int partner : partners) {
            slack -= forced(known, partner);
        }
        return slack;
    }

    /** Returns the undecided cells of the hub that no partner touches. */
    public int[] cells(Knowledge known) {
        IntList cells = new IntList();
        for (int cell : known.puzzle().cellsOf(hub)) {
            if (known.isUndecided(cell) && partnersAt(known.puzzle(), cell) == 0) {
                cells.add(cell);
            }
        }
        return cells.toArray();
    }

    /** Returns this argument without the partners that later knowledge has made idle. */
    public Argument trimmed(Knowledge known) {
        if (known.wanted(hub, !provesMines) < 0) {
            return new Argument(hub, provesMines);
        }
        return new Argument(
                hub,
                provesMines,
                Arrays.stream(partners)
                        .filter(partner -> forced(known, partner) > 0)
                        .toArray());
    }

    /** Returns how many undecided cells the partners have that the hub does not touch. */
    public int cellsOutside(Knowledge known) {
        int outside = 0;
        for (int partner : partners) {
            outside += known.wanted(partner, !provesMines) - forced(known, partner);
        }
        return outside;
    }

    /** Returns the settled cells that the argument rests on. */
    IntList premises(Knowledge known) {
        Puzzle puzzle = known.puzzle();
        IntList premises = new IntList();
        for (int cell : puzzle.cellsOf(hub)) {
            if (!known.isUndecided(cell)) {
                int touching = partnersAt(puzzle, cell);
                if (touching > 1 || (touching == 0 && known.is(cell, !provesMines))) {
                    premises.add(cell);
                }
            }
        }
        for (int partner : partners) {
            for (int cell : puzzle.cellsOf(partner)) {
                // A mine out there is not always needed, but a reader would rather have it marked first.
                if (!puzzle.touches(hub, cell) && (known.is(cell, true) || known.is(cell, provesMines))) {
                    premises.add(cell);
                }
            }
        }
        return premises;
    }

    private int forced(Knowledge known, int partner) {
        int forced = known.wanted(partner, !provesMines);
        for (int cell : known.puzzle().cellsOf(partner)) {
            forced -= known.isUndecided(cell) && !known.puzzle().touches(hub, cell) ? 1 : 0;
        }
        return forced;
    }

    private int partnersAt(Puzzle puzzle, int cell) {
        int count = 0;
        for (int partner : partners) {
            count += puzzle.touches(partner, cell) ? 1 : 0;
        }
        return count;
    }
}
