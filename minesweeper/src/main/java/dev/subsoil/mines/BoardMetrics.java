package dev.subsoil.mines;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.mines.internal.grid.Openings;
import dev.subsoil.mines.internal.metrics.Zini;
import dev.subsoil.mines.internal.rules.TileCodes;

/** The measures by which players compare layouts. They take time roughly in proportion to the board. */
@JsonPropertyOrder({"bbbv", "openings", "islands", "solvedBbbv", "zini", "humanZini"})
public final class BoardMetrics {
    final Opaque opaque = Opaque.FIELDS;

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
    @JsonProperty("bbbv")
    public int bbbv() {
        return openings.bbbv();
    }

    /** Returns the number of connected groups of zeros, each of which opens with one reveal. */
    @JsonProperty("openings")
    public int openings() {
        return openings.count();
    }

    /** Returns the number of connected groups of those numbers that no opening reveals. */
    @JsonProperty("islands")
    public int islands() {
        return openings.islands();
    }

    /** Returns the part of the 3BV that has been cleared. An opening counts once all its zeros are revealed. */
    @JsonProperty("solvedBbbv")
    public int solvedBbbv() {
        return openings.solvedBbbv(
                index -> !TileCodes.isNumber(board.state.tiles().get(index)));
    }

    /**
     * Returns the ZiNi: the clicks, flags and chords included, with which a greedy player who knows the layout clears it.
     * It estimates the fewest clicks and is not a true minimum. Ties go to the first cell, column by column.
     */
    @JsonProperty("zini")
    public int zini() {
        return Zini.greedy(board.state.laidLayout());
    }

    /** Returns the human ZiNi, for which that player clicks every opening first and chords only on cells that show. */
    @JsonProperty("humanZini")
    public int humanZini() {
        return Zini.human(board.state.laidLayout());
    }

    @Override
    public String toString() {
        return "BoardMetrics{bbbv=" + bbbv() + ", openings=" + openings() + ", islands=" + islands() + "}";
    }
}
