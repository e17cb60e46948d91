package dev.subsoil.mines;

import dev.subsoil.mines.internal.grid.CellSet;
import dev.subsoil.mines.internal.grid.Layout;

/** The measures by which players compare layouts. They take time in proportion to the board. */
public final class BoardMetrics {
    private final Board board;
    private final CellSet zeros;
    private final CellSet loneNumbers;
    private final int openings;

    private BoardMetrics(Board board) {
        Layout layout = board.laidLayout();
        CellSet all = CellSet.all(layout.grid());
        CellSet mines = CellSet.of(layout.grid(), layout::isMine);
        this.board = board;
        this.zeros = all.awayFrom(mines);
        this.loneNumbers = all.minus(mines).awayFrom(zeros);
        this.openings = zeros.groups().count();
    }

    /**
     * Measures a board.
     *
     * @throws IllegalStateException if its mines are not {@linkplain Board#isLaid() laid} yet
     */
    public static BoardMetrics of(Board board) {
        return new BoardMetrics(board);
    }

    /** Returns the 3BV, the fewest reveals that clear the layout: one an opening, and one a number beside none. */
    public int bbbv() {
        return openings + loneNumbers.size();
    }

    /** Returns the number of connected groups of zeros, each of which opens with one reveal. */
    public int openings() {
        return openings;
    }

    /** Returns the number of connected groups of those numbers that no opening reveals. */
    public int islands() {
        return loneNumbers.groups().count();
    }

    /** Returns the part of the 3BV that has been cleared. An opening counts once all its zeros are revealed. */
    public int solvedBbbv() {
        CellSet covered = CellSet.of(
                board.grid(), index -> !TileCodes.isNumber(board.tiles().get(index)));
        return openings
                - zeros.groups().countMeeting(covered)
                + loneNumbers.minus(covered).size();
    }

    @Override
    public String toString() {
        return "BoardMetrics{bbbv=" + bbbv() + ", openings=" + openings + ", islands=" + islands() + "}";
    }
}
