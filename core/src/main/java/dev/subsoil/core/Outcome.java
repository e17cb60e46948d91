package dev.subsoil.core;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * How a game stands, in the terms that a leaderboard stores.
 *
 * @param status in dig-combat {@code intro}, {@code ready}, {@code playing}, {@code dying}, {@code clear} or {@code
 *     game-over}; in minesweeper {@code ready}, {@code playing}, {@code lost} or {@code won}. An ending such as {@code
 *     -after-continue} or {@code -assisted} marks a result that is not clean
 * @param score in dig-combat the points, where more is better; in minesweeper the milliseconds on the timer at the last
 *     step, where less is better
 * @param winner the seat that has won a game of players against each other, and otherwise null
 */
public record Outcome(
        String status,
        long score,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer winner) {
    /** Makes an outcome that names no winner. */
    public Outcome(String status, long score) {
        this(status, score, null);
    }

    @Override
    public String toString() {
        return "Outcome[status=" + status + ", score=" + score + (winner == null ? "" : ", winner=" + winner) + "]";
    }
}
