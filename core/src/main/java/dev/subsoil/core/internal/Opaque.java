package dev.subsoil.core.internal;

import com.fasterxml.jackson.annotation.JsonIgnoreType;
import dev.subsoil.core.SubsoilException;
import java.util.AbstractCollection;
import java.util.Iterator;

/**
 * Stops a serializer that walks private fields, as Gson and libGDX's {@code Json} do. Those fields are no format, so the
 * file would break in a later release. A class holds this in a field; the serializer takes it for a collection, and
 * asks for its elements.
 */
@JsonIgnoreType
public final class Opaque extends AbstractCollection<Object> {
    public static final Opaque FIELDS = new Opaque();

    private Opaque() {}

    @Override
    public Iterator<Object> iterator() {
        throw refusal();
    }

    @Override
    public int size() {
        throw refusal();
    }

    @Override
    public String toString() {
        return "opaque";
    }

    private static SubsoilException refusal() {
        return new SubsoilException(
                "a serializer is walking the private fields of one of Subsoil's values, which change"
                        + " from release to release; write it with DigJson, MinesJson or Jackson, or copy the adapter for Gson"
                        + " or libGDX from the manual's page on toolchains");
    }
}
