package dev.subsoil.dig.field;

import dev.subsoil.dig.internal.json.HasCodec;
import org.immutables.value.Value;

/** Something in the field that can fall. */
@Value.Immutable
@HasCodec
interface AbstractLooseObject {
    /** A name that no other object of this game has. */
    String id();

    /** Its kind in the config. */
    String kind();

    /** Cells from the left; a whole number is the centre of a column. */
    double x();

    /** Cells from the top; a whole number is the centre of a row. */
    double y();

    /** The x of one step ago, to interpolate from. */
    double previousX();

    /** The y of one step ago, likewise. */
    double previousY();

    /** Its activity. */
    ObjectPhase phase();

    /** Seconds left of wobbling or breaking. */
    double timer();
}
