package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The pauses between spells of play. */
@Value.Immutable
@HasShape
abstract class AbstractDigTimings {
    final Opaque opaque = Opaque.FIELDS;

    /** Seconds of waiting before play begins or resumes. */
    @Value.Default
    public double readySeconds() {
        return 1.5;
    }

    /** Seconds that a death takes. */
    @Value.Default
    public double deathSeconds() {
        return 2;
    }

    /** Seconds between a cleared round and the next one. */
    @Value.Default
    public double clearSeconds() {
        return 2;
    }
}
