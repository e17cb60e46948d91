package dev.subsoil.mines.internal.grid;

import java.util.function.IntPredicate;

/** A layout's openings, and the numbers that lie beside none of them. Together they make its 3BV. */
public final class Openings {
    private final Grid grid;
    private final CellSet zeros;
    private final CellSet loneNumbers;
    private final int count;

    public Openings(Layout layout) {
        this.grid = layout.grid();
        CellSet all = CellSet.all(grid);
        CellSet mines = CellSet.of(grid, layout::isMine);
        this.zeros = all.awayFrom(mines);
        this.loneNumbers = all.minus(mines).awayFrom(zeros);
        this.count = zeros.groups().count();
    }

    public int count() {
        return count;
    }

    public int bbbv() {
        return count + loneNumbers.size();
    }

    public int islands() {
        return loneNumbers.groups().count();
    }

    /** Returns the 3BV that is cleared while some cells are still covered. */
    public int solvedBbbv(IntPredicate isCovered) {
        CellSet covered = CellSet.of(grid, isCovered);
        return count
                - zeros.groups().countMeeting(covered)
                + loneNumbers.minus(covered).size();
    }
}
