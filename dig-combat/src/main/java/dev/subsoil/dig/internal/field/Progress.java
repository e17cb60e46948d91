package dev.subsoil.dig.internal.field;

/** Turns timers into fractions from 0 to 1, so that a renderer need not know how long each phase lasts. */
public final class Progress {
    private Progress() {}

    public static double done(int done, int whole) {
        return done >= whole ? 1 : Math.max(0, (double) done / whole);
    }

    public static double left(int left, int whole) {
        return done(whole - left, whole);
    }
}
