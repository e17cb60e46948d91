package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** Monsters that come when the nest's food is eaten. */
@Value.Immutable
@HasShape
abstract class AbstractSummonDef {
    final Opaque opaque = Opaque.FIELDS;

    /** A key of the config's enemies. */
    @Value.Parameter
    public abstract String kind();

    /** How many. */
    @Value.Parameter
    public abstract int count();
}
