package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;

/**
 * A span of seconds to draw from at random, {@code [min, max]} in JSON.
 *
 * @param min the least, which is included
 * @param max the most, which is included
 */
@HasShape
public record Range(double min, double max) {
    /** Returns the span between two numbers of seconds. */
    public static Range of(double min, double max) {
        return new Range(min, max);
    }
}
