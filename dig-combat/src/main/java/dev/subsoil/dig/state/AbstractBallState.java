package dev.subsoil.dig.state;

import dev.subsoil.dig.internal.json.HasCodec;
import org.immutables.value.Value;

/** The ball. Unless it is flying, it is where the player is. */
@Value.Immutable
@HasCodec
interface AbstractBallState {
    /** Its activity. */
    BallPhase phase();

    /** Cells from the left. */
    double x();

    /** Cells from the top. */
    double y();

    /** The x of one step ago, to interpolate from. */
    double previousX();

    /** The y of one step ago, likewise. */
    double previousY();

    /** Cells a second to the right. */
    double vx();

    /** Cells a second downwards. */
    double vy();

    /** Seconds since the throw, or, after a kill, until it is back. */
    double timer();

    /** How many enemies it has killed in this round. */
    int uses();
}
