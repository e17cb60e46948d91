package dev.subsoil.core.internal.schema;

import dev.subsoil.core.internal.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Says where two values differ, in the terms of their JSON. It needs no Jackson. */
public final class Differences {
    private Differences() {}

    /** Describes the first difference, as in "config.lives: 9 instead of 3". The path names the values themselves. */
    public static <T> Optional<String> first(Shape<T> shape, T found, T expected, String path) {
        return first(out -> shape.write(found, out), out -> shape.write(expected, out), path);
    }

    /** Describes the first difference between what two writers write. */
    public static Optional<String> first(Consumer<Output> found, Consumer<Output> expected, String path) {
        Object theirs = PlainTree.of(found);
        Object ours = PlainTree.of(expected);
        return theirs.equals(ours)
                ? Optional.empty()
                : Optional.of(describe(theirs, ours, Place.nowhere().key(path)));
    }

    private static String describe(@Nullable Object found, @Nullable Object expected, Place at) {
        if (found instanceof Map<?, ?> theirs && expected instanceof Map<?, ?> ours) {
            Set<Object> keys = new LinkedHashSet<>(ours.keySet());
            keys.addAll(theirs.keySet());
            keys.removeIf(key -> Objects.equals(theirs.get(key), ours.get(key)));
            Object key = keys.iterator().next();
            return describe(theirs.get(key), ours.get(key), at.key(key.toString()));
        } else if (found instanceof List<?> theirs && expected instanceof List<?> ours) {
            int index = 0;
            while (Objects.equals(element(theirs, index), element(ours, index))) {
                index++;
            }
            return describe(element(theirs, index), element(ours, index), at.index(index));
        }
        return at.path() + ": " + name(found) + " instead of " + name(expected);
    }

    private static @Nullable Object element(List<?> list, int index) {
        return index < list.size() ? list.get(index) : null;
    }

    private static String name(@Nullable Object value) {
        if (value == null) {
            return "nothing";
        } else if (value instanceof String text) {
            return Words.quote(text);
        } else if (value instanceof PlainTree.Null) {
            return "null";
        }
        return value instanceof Map ? "an object" : value instanceof List ? "a list" : value.toString();
    }
}
