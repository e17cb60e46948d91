package dev.subsoil.mines;

import dev.subsoil.mines.internal.grid.Openings;
import dev.subsoil.mines.internal.rules.TileCodes;

/** The measures by which players compare layouts. They take time in proportion to the board. */
public final class BoardMetrics {
    private final Board board;
    private final Openings openings;

    private BoardMetrics(Board board) {
        this.board = board;
        this.openings = new Openings(board.state.laidLayout());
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
        return openings.bbbv();
    }

    /** Returns the number of connected groups of zeros, each of which opens with one reveal. */
    public int openings() {
        return openings.count();
    }

    /** Returns the number of connected groups of those numbers that no opening reveals. */
    public int islands() {
        return openings.islands();
    }

    /** Returns the part of the 3BV that has been cleared. An opening counts once all its zeros are revealed. */
    public int solvedBbbv() {
        return openings.solvedBbbv(
                index -> !TileCodes.isNumber(board.state.tiles().get(index)));
    }

    @Override
    public String toString() {
        return "BoardMetrics{bbbv=" + bbbv() + ", openings=" + openings() + ", islands=" + islands() + "}";
    }
}
