package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A change into another kind of enemy, and back. Each change waits for the centre of a cell. */
@Value.Immutable
@HasShape
abstract class AbstractTransformDef {
    final Opaque opaque = Opaque.FIELDS;

    /** A key of the config's enemies. */
    public abstract String into();

    /** The least and the most seconds in its own form, before the difficulty's transformRate divides them. */
    public abstract Range every();

    /** Seconds in the other form. */
    public abstract double seconds();
}
