package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A change into another kind of enemy, and back. Each change waits for the centre of a cell. */
@Value.Immutable
@HasShape
interface AbstractTransformDef {
    /** A key of the config's enemies. */
    String into();

    /** The least and the most seconds in its own form, before the difficulty's transformRate divides them. */
    Range every();

    /** Seconds in the other form. */
    double seconds();
}
