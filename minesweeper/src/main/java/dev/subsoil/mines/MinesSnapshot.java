package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MinesweeperGame} at one moment, with its timer, undo history and statistics. It is immutable and always
 * valid. It holds the mines, so keep it from the player.
 */
@ViaJackson2
@JsonSerialize(using = SaveJson.Writer.class)
@JsonDeserialize(using = SaveJson.Reader.class)
public final class MinesSnapshot {
    final GameState state;
    final TimePrecision precision;

    /** The timer's time since the last step, in the units of {@link FrameTime}. */
    final long frameTime;

    MinesSnapshot(GameState state, TimePrecision precision, long frameTime) {
        this.state = state;
        this.precision = precision;
        this.frameTime = frameTime;
    }

    /** Returns the config that the game began with. */
    public BoardConfig config() {
        return state.config;
    }

    /** Returns the board in play. */
    public Board board() {
        return state.board();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MinesSnapshot that
                && frameTime == that.frameTime
                && precision.equals(that.precision)
                && state.parts().equals(that.state.parts());
    }

    @Override
    public int hashCode() {
        return Long.hashCode(state.checksum());
    }

    @Override
    public String toString() {
        return "MinesSnapshot{step " + state.steps + ", " + board() + "}";
    }
}
