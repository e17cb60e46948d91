package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The nest of one round. */
@Value.Immutable
@HasShape
abstract class AbstractNestSpawn {
    final Opaque opaque = Opaque.FIELDS;

    /** The cell that monsters come out of. */
    @Value.Parameter
    public abstract Cell at();

    /** How many come out. */
    @Value.Parameter
    public abstract int count();
}
