package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.field.Mover;
import org.immutables.value.Value;

/** The player. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = PlayerState.Builder.class)
@JsonPropertyOrder({"x", "y", "previousX", "previousY"})
interface AbstractPlayerState extends Mover {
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
