package dev.subsoil.core.internal.schema;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Is shown each key of a value, and answers with what the key is to hold. Only a reader answers with anything new. */
public abstract class Keys {
    protected Keys() {}

    protected abstract <V> @Nullable V visit(String name, Key.Presence presence, Shape<V> shape, @Nullable V value);

    /** Declares a key that must be there. */
    public final <V> V required(String name, Shape<V> shape, V value) {
        return Objects.requireNonNull(visit(name, Key.Presence.REQUIRED, shape, value));
    }

    /** Declares a key that has a default, and is always written. */
    public final <V> V defaulted(String name, Shape<V> shape, V value) {
        return Objects.requireNonNull(visit(name, Key.Presence.DEFAULTED, shape, value));
    }

    /** Declares a key that has a default, and is written only when it holds something else. */
    public final <V> V whenUsed(String name, Shape<V> shape, V value) {
        return Objects.requireNonNull(visit(name, Key.Presence.WHEN_USED, shape, value));
    }

    /** Declares a key that may hold nothing. */
    public final <V> Optional<V> optional(String name, Shape<V> shape, Optional<V> value) {
        return Optional.ofNullable(visit(name, Key.Presence.OPTIONAL, shape, value.orElse(null)));
    }

    public final OptionalInt optional(String name, Shape<Integer> shape, OptionalInt value) {
        Integer held = visit(name, Key.Presence.OPTIONAL, shape, value.isPresent() ? value.getAsInt() : null);
        return held == null ? OptionalInt.empty() : OptionalInt.of(held);
    }

    public final OptionalLong optional(String name, Shape<Long> shape, OptionalLong value) {
        Long held = visit(name, Key.Presence.OPTIONAL, shape, value.isPresent() ? value.getAsLong() : null);
        return held == null ? OptionalLong.empty() : OptionalLong.of(held);
    }
}
