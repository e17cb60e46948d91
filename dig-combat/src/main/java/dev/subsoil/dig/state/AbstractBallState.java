package dev.subsoil.dig.state;

import dev.subsoil.dig.field.Mover;
import dev.subsoil.dig.internal.config.file.HasCodec;
import org.immutables.value.Value;

/** The ball. Unless it is flying, it is where the player is. */
@Value.Immutable
@HasCodec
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
