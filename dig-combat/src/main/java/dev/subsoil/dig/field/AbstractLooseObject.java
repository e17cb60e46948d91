package dev.subsoil.dig.field;

import dev.subsoil.dig.internal.config.file.HasCodec;
import org.immutables.value.Value;

/** Something in the field that can fall. */
@Value.Immutable
@HasCodec
interface AbstractLooseObject extends Mover {
    /** A name that no other object of this game has. */
    String id();

    /** Its kind in the config. */
    String kind();

    /** Its activity. */
    ObjectPhase phase();

    /** Seconds left of wobbling or breaking. */
    double timer();

    /** From 0 to 1, how far the wobbling or the breaking has come. */
    double progress();
}
