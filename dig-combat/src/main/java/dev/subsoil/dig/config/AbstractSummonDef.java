package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** Monsters that come when the nest's food is eaten. */
@Value.Immutable
@HasShape
interface AbstractSummonDef {
    /** A key of the config's enemies. */
    @Value.Parameter
    String kind();

    /** How many. */
    @Value.Parameter
    int count();
}
