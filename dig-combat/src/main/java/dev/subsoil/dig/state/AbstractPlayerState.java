package dev.subsoil.dig.state;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.json.HasCodec;
import org.immutables.value.Value;

/** The player. */
@Value.Immutable
@HasCodec
interface AbstractPlayerState {
    /** Cells from the left; a whole number is the centre of a column. */
    double x();

    /** Cells from the top; a whole number is the centre of a row. */
    double y();

    /** The x of one step ago, to interpolate from. After a respawn it equals x. */
    double previousX();

    /** The y of one step ago, likewise. */
    double previousY();

    /** The way the player faces. */
    Direction direction();

    /** Whether the last step moved the player. */
    boolean moving();

    /** Whether that was through fresh earth. */
    boolean digging();

    /** Whether the harpoon is in an enemy. */
    boolean pumping();

    /** False from being caught until the respawn. */
    boolean alive();

    /** Seconds of play since the player last moved. */
    double still();

    /** The index of the walk-in's corner that the player is heading for. */
    int introStep();
}
