package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.field.Mover;
import org.immutables.value.Value;

/** A shot, a platform or another body that a host's rule has launched. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = BodyState.Builder.class)
@JsonPropertyOrder({"id", "kind", "seat", "x", "y", "previousX", "previousY"})
interface AbstractBodyState extends Mover {
    /** A number that no other body of this game has. */
    long id();

    /** Its rule's id, a dot and the name of its kind. */
    String kind();

    /** The seat for which it was launched. */
    int seat();
}
