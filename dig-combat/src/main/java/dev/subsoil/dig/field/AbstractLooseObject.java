package dev.subsoil.dig.field;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import org.immutables.value.Value;

/** Something in the field that can fall. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = LooseObject.Builder.class)
@JsonPropertyOrder({"id", "kind", "x", "y", "previousX", "previousY"})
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
