package dev.subsoil.mines.internal.json;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;

/** Fits the getter of an optional number to a codec's optional key. */
final class Boxed {
    private Boxed() {}

    static <T> Function<T, Optional<Integer>> ints(Function<T, OptionalInt> getter) {
        return getter.andThen(value -> value.isPresent() ? Optional.of(value.getAsInt()) : Optional.empty());
    }

    static <T> Function<T, Optional<Long>> longs(Function<T, OptionalLong> getter) {
        return getter.andThen(value -> value.isPresent() ? Optional.of(value.getAsLong()) : Optional.empty());
    }
}
