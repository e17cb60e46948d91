package dev.subsoil.core.internal.schema;

import org.jspecify.annotations.Nullable;

/**
 * One key of a {@link Struct}, with what it holds in one value.
 *
 * @param <V> what it holds
 */
public final class Key<V> {
    /** Whether a key must be in a file, and whether it is written. */
    public enum Presence {
        /** It must be there. */
        REQUIRED,
        /** It has a default, and is always written. */
        DEFAULTED,
        /** It has a default, at which it is not written: so a new key changes no file that does without it. */
        WHEN_USED,
        /** It may hold nothing, and is then not written. */
        OPTIONAL
    }

    public final String name;
    public final Presence presence;
    public final Shape<V> shape;
    public final @Nullable V value;

    Key(String name, Presence presence, Shape<V> shape, @Nullable V value) {
        this.name = name;
        this.presence = presence;
        this.shape = shape;
        this.value = value;
    }

    void check(Place owner) {
        if (value != null) {
            shape.check(value, owner.key(name));
        }
    }
}
