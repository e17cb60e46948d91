package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.internal.field.Limits;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Refuses what a rule could never rightly pass, with a message that names the argument. */
final class Arguments {
    private static final int LONGEST_TEXT = 64;

    private Arguments() {}

    static long points(long points) {
        return (long) inRange("points", (double) points, 0, (double) Limits.POINTS);
    }

    static double inRange(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(name + ": " + Words.number(value) + " is out of range; it must be "
                    + Words.number(min) + " to " + Words.number(max));
        }
        return value;
    }

    /** Checks an x or a y, which may lie well outside the field. */
    static double position(String name, double cells) {
        return inRange(name, cells, -Limits.SIDE, 2 * Limits.SIDE);
    }

    static Direction way(@Nullable Direction way) {
        if (way == null) {
            throw new IllegalArgumentException("way: it is null; give a direction");
        }
        return way;
    }

    static String text(String name, String value) {
        if (value.isEmpty() || value.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException(
                    name + ": " + Words.quote(value) + " must have 1 to " + LONGEST_TEXT + " characters");
        }
        return value;
    }

    static void known(String name, String what, Collection<String> choices) {
        if (!choices.contains(name)) {
            throw new IllegalArgumentException(Words.unknown(name, what, choices));
        }
    }
}
