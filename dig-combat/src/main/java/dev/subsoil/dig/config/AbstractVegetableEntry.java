package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The bonus item of one round. */
@Value.Immutable
@HasShape
interface AbstractVegetableEntry {
    /** A name for the renderer. */
    @Value.Parameter
    String kind();

    /** Points for picking it up. */
    @Value.Parameter
    long score();
}
