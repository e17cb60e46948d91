package dev.subsoil.dig.internal.world;

import dev.subsoil.core.RngState;
import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.internal.field.Units;

/** Random decisions, in integers. */
public final class Chance {
    private static final int CERTAIN = 1_000_000;

    private Chance() {}

    /** Converts a probability to millionths. */
    public static int of(double probability) {
        return (int) Math.min(CERTAIN, Math.round(probability * CERTAIN));
    }

    public static boolean happens(Xoshiro rng, int millionths) {
        return rng.nextInt(CERTAIN) < millionths;
    }

    /** Draws a number of steps from a range of seconds that a rate divides. */
    public static int wait(Xoshiro rng, Range seconds, double rate) {
        if (rate == 0) {
            return Units.LONGEST_COUNT;
        }
        int least = Units.steps(seconds.min() / rate);
        return least + rng.nextInt(Units.steps(seconds.max() / rate) - least + 1);
    }

    public static RngState stateOf(Xoshiro rng) {
        return new RngState(rng.stateWord(0), rng.stateWord(1), rng.stateWord(2), rng.stateWord(3));
    }
}
