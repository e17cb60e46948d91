package dev.subsoil.core.internal.schema;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Says where two values differ, in the terms of their JSON but without Jackson, which a browser does not have. */
public final class Differences {
    private Differences() {}

    /** Describes the first difference, as in "config.lives: 9 instead of 3". The path names the values themselves. */
    public static <T> Optional<String> first(Shape<T> shape, T found, T expected, String path) {
        return first(tree(shape, found), tree(shape, expected), path);
    }

    private static Optional<String> first(@Nullable Object found, @Nullable Object expected, String path) {
        if (Objects.equals(found, expected)) {
            return Optional.empty();
        } else if (found instanceof Map<?, ?> theirs && expected instanceof Map<?, ?> ours) {
            Set<Object> keys = new LinkedHashSet<>(ours.keySet());
            keys.addAll(theirs.keySet());
            keys.removeIf(key -> Objects.equals(theirs.get(key), ours.get(key)));
            Object key = keys.iterator().next();
            return first(theirs.get(key), ours.get(key), path + "." + Words.shorten(key.toString()));
        } else if (found instanceof List<?> theirs && expected instanceof List<?> ours) {
            int index = 0;
            while (Objects.equals(at(theirs, index), at(ours, index))) {
                index++;
            }
            return first(at(theirs, index), at(ours, index), path + "[" + index + "]");
        }
        return Optional.of(path + ": " + describe(found) + " instead of " + describe(expected));
    }

    private static @Nullable Object at(List<?> list, int index) {
        return index < list.size() ? list.get(index) : null;
    }

    private static String describe(@Nullable Object value) {
        if (value instanceof String text) {
            return Words.quote(text);
        }
        return value == null
                ? "nothing"
                : value instanceof Map ? "an object" : value instanceof List ? "a list" : value.toString();
    }

    /** Returns a value as maps, lists, text, numbers and flags. A key that holds nothing is left out. */
    @SuppressWarnings("unchecked") // Each value is of its own shape's type.
    private static Object tree(Shape<?> shape, Object value) {
        if (shape instanceof Struct<?> struct) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (Key<?> key : ((Struct<Object>) struct).keysOf(value)) {
                if (key.value != null) {
                    object.put(key.name, tree(key.shape, key.value));
                }
            }
            return object;
        } else if (shape instanceof Union<?> union) {
            return form((Union<Object>) union, value);
        } else if (shape instanceof Converted<?, ?> converted) {
            return tree(converted.stored, ((Converted<Object, ?>) converted).toStored(value));
        } else if (shape instanceof Containers.Holder holder) {
            return contents(holder.element(), value);
        } else if (value instanceof Cell cell) {
            return new TreeMap<>(Map.of("x", cell.x(), "y", cell.y()));
        }
        return value instanceof Enum<?> choice ? Words.of(choice) : value;
    }

    private static Object form(Union<Object> union, Object value) {
        int index = union.indexOf(value);
        if (index < 0) {
            return tree(Objects.requireNonNull(union.names), value);
        }
        Map<Object, Object> object = new LinkedHashMap<>();
        if (!union.kinds.isEmpty()) {
            object.put("kind", union.kinds.get(index));
        }
        object.putAll((Map<?, ?>) tree(union.objects.get(index), value));
        return object;
    }

    private static Object contents(Shape<?> element, Object container) {
        if (container instanceof Map<?, ?> map) {
            Map<String, Object> object = new TreeMap<>();
            map.forEach((key, value) -> object.put((String) key, tree(element, value)));
            return object;
        } else if (container instanceof Optional<?> optional) {
            return optional.isPresent() ? tree(element, optional.get()) : "";
        }
        List<Object> list = new ArrayList<>();
        ((List<?>) container).forEach(value -> list.add(tree(element, value)));
        return list;
    }
}
