package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A word to collect, one letter from each carrier that is killed. */
@Value.Immutable
@HasShape
abstract class AbstractExtraDef {
    final Opaque opaque = Opaque.FIELDS;

    /** The word, of 1 to 32 characters. */
    public abstract String letters();

    /** Points from one carrier to the next. */
    public abstract long everyScore();

    /** Seconds until the letter on offer moves on to the next missing one. */
    public abstract double cycleSeconds();

    /** The carrier: a key of the config's enemies. */
    public abstract String kind();

    /** The cell that carriers come out of. */
    public abstract Cell spawn();

    /** Whether the whole word is worth a life. */
    @Value.Default
    public boolean extraLife() {
        return true;
    }
}
