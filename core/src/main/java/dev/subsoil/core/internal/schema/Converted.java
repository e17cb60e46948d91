package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A type that is written as another.
 *
 * @param <T> the type
 * @param <S> what it is written as
 */
public abstract class Converted<T, S> implements Shape<T> {
    public final Class<T> type;
    public final Shape<S> stored;

    protected Converted(Class<T> type, Shape<S> stored) {
        this.type = type;
        this.stored = stored;
    }

    public abstract S toStored(T value);

    /** Must take whatever the stored shape can hold, in bounds or not. */
    public abstract T fromStored(S value);

    @Override
    public final T read(JsonNode node, Place at) {
        return fromStored(stored.read(node, at));
    }

    @Override
    public final void write(T value, Output out) {
        stored.write(toStored(value), out);
    }

    @Override
    public void check(T value, Place at) {
        stored.check(toStored(value), at);
    }
}
