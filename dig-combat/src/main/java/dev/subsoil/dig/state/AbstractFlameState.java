package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import org.immutables.value.Value;

/** The ranged attack of one enemy. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = FlameState.Builder.class)
interface AbstractFlameState {
    /** The id of that enemy. */
    String owner();

    /** Where it starts, in cells from the left. */
    double x();

    /** Where it starts, in cells from the top. */
    double y();

    /** The way it points. */
    Direction direction();

    /** Cells from its start to its tip. */
    double length();

    /** Seconds until it goes out. */
    double timer();
}
