package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasCodec;
import org.immutables.value.Value;

/** The flight of a round's last enemies, which leave the field and pay nothing. */
@Value.Immutable
@HasCodec
interface AbstractEscapeDef {
    /** They flee once a kill leaves no more than this many. */
    int remaining();

    /** The row whose end is the way out. */
    int row();

    /** Which end. */
    EscapeSide side();
}
