package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;

import dev.subsoil.core.internal.schema.Keys;
import java.util.Optional;

/** The key that a config, and each of its rounds, may set a time limit with. */
public final class TimeLimitKeys {
    private TimeLimitKeys() {}

    public static Optional<Double> visit(Keys keys, Optional<Double> seconds) {
        return keys.optional("timeLimit", DURATION, seconds);
    }
}
