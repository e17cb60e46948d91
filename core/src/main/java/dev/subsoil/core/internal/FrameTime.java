package dev.subsoil.core.internal;

/** Frame times as whole units, so that adding them up never drifts. */
public final class FrameTime {
    /** Divides evenly by 24, 30, 60, 90, 120, 144, 240 and 1,000. */
    public static final long UNITS_PER_SECOND = 705_600_000;

    private static final double LONGEST_SECONDS = 3600;

    /** A host's clock can slip back a little, as libGDX's does. */
    private static final double LONGEST_SLIP_SECONDS = 0.25;

    private FrameTime() {}

    /** Converts a host's {@code dt}, refusing what no frame can be. A slip of the clock counts as no time. */
    public static long units(double dt) {
        if (!(dt >= -LONGEST_SLIP_SECONDS && dt <= LONGEST_SECONDS)) {
            throw new IllegalArgumentException("dt: " + dt + " is not a frame time; it must be 0 to 3600 seconds");
        }
        return Math.round(Math.max(0, dt) * UNITS_PER_SECOND);
    }
}
