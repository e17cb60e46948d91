package dev.subsoil.mines.internal.rules;

/** The pace that no hand reaches. The fastest of 24,386 real wins made 10 effective clicks a second. */
public final class HandSpeed {
    private static final int LEAST_MILLIS_PER_CLICK = 40;

    private HandSpeed() {}

    /** Judges the clicks that changed the board. The first takes no time, since it starts the timer. */
    public static boolean isTooFast(long effectiveClicks, long millis) {
        return millis < (effectiveClicks - 1) * LEAST_MILLIS_PER_CLICK;
    }
}
