package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;

/**
 * Reads and writes a type by its declared keys. It checks types, and leaves bounds to {@link Shape#check}.
 *
 * @param <T> the type
 */
public final class ShapeCodec<T> implements Codec<T> {
    private final Shape<T> shape;

    public ShapeCodec(Shape<T> shape) {
        this.shape = shape;
    }

    @Override
    public T read(JsonNode node, Place at) {
        return ShapeReader.read(shape, node, at);
    }

    @Override
    public JsonNode write(T value) {
        return new ShapeWriter().write(shape, value);
    }
}
