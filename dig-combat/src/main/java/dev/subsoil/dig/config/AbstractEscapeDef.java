package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The flight of a round's last enemies, which leave the field and pay nothing. */
@Value.Immutable
@HasShape
interface AbstractEscapeDef {
    /** They flee once a kill leaves no more than this many. */
    int remaining();

    /** The row whose end is the way out. */
    int row();

    /** Which end. */
    EscapeSide side();
}
