package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A word to collect, one letter from each carrier that is killed. */
@Value.Immutable
@HasShape
interface AbstractExtraDef {
    /** The word, of 1 to 32 characters. */
    String letters();

    /** Points from one carrier to the next. */
    long everyScore();

    /** Seconds until the letter on offer moves on to the next missing one. */
    double cycleSeconds();

    /** The carrier: a key of the config's enemies. */
    String kind();

    /** The cell that carriers come out of. */
    Cell spawn();

    /** Whether the whole word is worth a life. */
    @Value.Default
    default boolean extraLife() {
        return true;
    }
}
