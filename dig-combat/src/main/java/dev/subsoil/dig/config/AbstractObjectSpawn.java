package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A loose object that is there when a round begins. */
@Value.Immutable
@HasShape
interface AbstractObjectSpawn {
    /** A key of the config's objectKinds. */
    @Value.Parameter
    String kind();

    /** Its cell. */
    @Value.Parameter
    Cell at();
}
