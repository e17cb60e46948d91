package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The flight of a round's last enemies, which leave the field and pay nothing. */
@Value.Immutable
@HasShape
abstract class AbstractEscapeDef {
    final Opaque opaque = Opaque.FIELDS;

    /** They flee once a kill leaves no more than this many. */
    public abstract int remaining();

    /** The row whose end is the way out. */
    public abstract int row();

    /** Which end. */
    public abstract EscapeSide side();
}
