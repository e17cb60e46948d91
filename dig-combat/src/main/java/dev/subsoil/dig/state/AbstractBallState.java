package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.field.Mover;
import org.immutables.value.Value;

/** The ball. Unless it is flying, it is where the player is. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = BallState.Builder.class)
@JsonPropertyOrder({"phase", "x", "y", "previousX", "previousY"})
interface AbstractBallState extends Mover {
    /** Its activity. */
    BallPhase phase();

    /** Cells a second to the right. */
    double vx();

    /** Cells a second downwards. */
    double vy();

    /** Seconds since the throw, or, after a kill, until it is back. */
    double timer();

    /** From 0 to 1, how far the recharge has come; 0 in the other phases. */
    double progress();

    /** How many enemies it has killed in this round. */
    int uses();
}
