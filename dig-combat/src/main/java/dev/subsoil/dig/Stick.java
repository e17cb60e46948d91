package dev.subsoil.dig;

import dev.subsoil.core.Direction;
import org.jspecify.annotations.Nullable;

/**
 * Turns the position of an analogue stick into a steady direction. A stick that is held near a diagonal, or near the rim
 * of its dead zone, trembles across it; this keeps the direction that it has until another is clearly meant. It is no
 * part of a game's state. Keep one for each stick, and ask it once a frame.
 */
public final class Stick {
    /** The other axis must be this many times the present one, which is 9 degrees past the diagonal. */
    private static final double LEAD_TO_TURN = 1.375;

    /** A direction is kept until the stick is this far inside the dead zone. */
    private static final double RELEASE = 0.75;

    private final double deadZone;
    private @Nullable Direction held;

    /** Makes one with a dead zone of 0.3. */
    public Stick() {
        this(0.3);
    }

    /**
     * Makes one that gives no direction within a distance of the middle, where 1 is the stick's full reach.
     *
     * @throws IllegalArgumentException if the distance is not from 0 up to 1
     */
    public Stick(double deadZone) {
        if (!(deadZone >= 0 && deadZone < 1)) {
            throw new IllegalArgumentException(
                    "deadZone: " + deadZone + " is out of range; it must be 0 or more, and below 1");
        }
        this.deadZone = deadZone;
    }

    /** Returns the direction, or null for none, for a position from -1 to 1: x to the right and y downwards. */
    public @Nullable Direction direction(double x, double y) {
        double rim = held == null ? deadZone : deadZone * RELEASE;
        if (!(x * x + y * y > rim * rim)) {
            held = null;
        } else if (held == null
                || Math.abs(held.isHorizontal() ? y : x) > LEAD_TO_TURN * (x * held.dx() + y * held.dy())) {
            held = Math.abs(x) >= Math.abs(y)
                    ? (x > 0 ? Direction.RIGHT : Direction.LEFT)
                    : (y > 0 ? Direction.DOWN : Direction.UP);
        }
        return held;
    }
}
