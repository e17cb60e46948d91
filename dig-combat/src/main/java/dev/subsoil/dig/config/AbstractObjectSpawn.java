package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A loose object that is there when a round begins. */
@Value.Immutable
@HasShape
abstract class AbstractObjectSpawn {
    final Opaque opaque = Opaque.FIELDS;

    /** A key of the config's objectKinds. */
    @Value.Parameter
    public abstract String kind();

    /** Its cell. */
    @Value.Parameter
    public abstract Cell at();
}
