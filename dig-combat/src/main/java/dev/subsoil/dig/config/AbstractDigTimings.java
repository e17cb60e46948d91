package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The pauses between spells of play. */
@Value.Immutable
@HasShape
interface AbstractDigTimings {
    /** Seconds of waiting before play begins or resumes. */
    @Value.Default
    default double readySeconds() {
        return 1.5;
    }

    /** Seconds that a death takes. */
    @Value.Default
    default double deathSeconds() {
        return 2;
    }

    /** Seconds between a cleared round and the next one. */
    @Value.Default
    default double clearSeconds() {
        return 2;
    }
}
