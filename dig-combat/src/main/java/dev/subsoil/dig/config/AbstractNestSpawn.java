package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The nest of one round. */
@Value.Immutable
@HasShape
interface AbstractNestSpawn {
    /** The cell that monsters come out of. */
    @Value.Parameter
    Cell at();

    /** How many come out. */
    @Value.Parameter
    int count();
}
