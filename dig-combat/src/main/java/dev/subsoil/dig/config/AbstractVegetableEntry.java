package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The bonus item of one round. */
@Value.Immutable
@HasShape
abstract class AbstractVegetableEntry {
    final Opaque opaque = Opaque.FIELDS;

    /** A name for the renderer. */
    @Value.Parameter
    public abstract String kind();

    /** Points for picking it up. */
    @Value.Parameter
    public abstract long score();
}
