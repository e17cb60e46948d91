package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.rules.Moment;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MinesweeperGame} at one moment, with its timer, undo history and statistics. It is immutable and always
 * valid. It holds the mines, so keep it from the player.
 */
@ViaJackson2
@JsonSerialize(using = Mapping.Writer.class)
@JsonDeserialize(using = Mapping.Reader.class)
public final class MinesSnapshot {
    final Opaque opaque = Opaque.FIELDS;

    final Moment moment;

    MinesSnapshot(Moment moment) {
        this.moment = moment;
    }

    /** Returns the config that the game began with. */
    public BoardConfig config() {
        return moment.state().config;
    }

    /** Returns the board in play. */
    public Board board() {
        return new Board(moment.state().board());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MinesSnapshot that
                && moment.frameTime() == that.moment.frameTime()
                && moment.state().parts().equals(that.moment.state().parts());
    }

    @Override
    public int hashCode() {
        return Long.hashCode(moment.state().checksum());
    }

    @Override
    public String toString() {
        return "MinesSnapshot{step " + moment.state().steps + ", " + board() + "}";
    }
}
