package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A straight tunnel that is there when a round begins. It joins only the cells along its own line. */
@Value.Immutable
@HasShape
abstract class AbstractTunnelSpec {
    final Opaque opaque = Opaque.FIELDS;

    /** One end, which is included. */
    @Value.Parameter
    public abstract Cell from();

    /** The other end, in the same row or column, which is included. */
    @Value.Parameter
    public abstract Cell to();
}
