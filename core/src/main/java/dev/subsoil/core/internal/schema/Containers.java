package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The shapes that hold any number of values of another shape. */
public final class Containers {
    private Containers() {}

    /** Any of these shapes, whatever it holds. */
    public interface Holder {
        Shape<?> element();
    }

    public static <T> Shape<List<T>> listOf(Shape<T> element, int min, int max) {
        return new ListOf<>(element, min, max, false, "a list");
    }

    /** Returns a list of any length. That suits what the library writes, and no config. */
    public static <T> Shape<List<T>> listOf(Shape<T> element) {
        return listOf(element, 0, Integer.MAX_VALUE);
    }

    /** Returns a list that a file may give as a bare value if it has just one. */
    public static <T> Shape<List<T>> oneOrMore(Shape<T> element, int max) {
        return new ListOf<>(element, 1, max, true, "a list");
    }

    /** Returns a list of two. {@code what} completes "is not ...". */
    public static <T> Shape<List<T>> pairOf(Shape<T> element, String what) {
        return new ListOf<>(element, 2, 2, false, what);
    }

    /** Returns an object with keys of the user's choice. They are written sorted, so their order cannot matter. */
    public static <T> Shape<Map<String, T>> mapOf(Shape<String> key, Shape<T> element, int max) {
        return new MapOf<>(key, element, max);
    }

    /**
     * A list whose length has bounds.
     *
     * @param <T> the type of its elements
     */
    public static final class ListOf<T> implements Shape<List<T>>, Holder {
        public final Shape<T> element;
        public final int min;
        public final int max;
        public final boolean takesBareValue;
        public final String what;

        private ListOf(Shape<T> element, int min, int max, boolean takesBareValue, String what) {
            this.element = element;
            this.min = min;
            this.max = max;
            this.takesBareValue = takesBareValue;
            this.what = what;
        }

        @Override
        public Shape<?> element() {
            return element;
        }

        @Override
        public List<T> read(JsonNode node, Place at) {
            if (!node.isArray() && takesBareValue) {
                return List.of(element.read(node, at));
            } else if (!node.isArray() || (min == max && node.size() != min)) {
                at.expected(what, node);
                return List.of();
            }
            List<T> values = new ArrayList<>();
            if (fits(node, min, max, at)) {
                for (int i = 0; i < node.size() && !at.isFull(); i++) {
                    values.add(element.read(node.get(i), at.index(i)));
                }
            }
            return values;
        }

        @Override
        public void write(List<T> values, Output out) {
            out.beginList();
            for (T value : values) {
                element.write(value, out);
            }
            out.end();
        }

        @Override
        public void check(List<T> values, Place at) {
            if (at.size(values.size(), min, max)) {
                for (int i = 0; i < values.size() && !at.isFull(); i++) {
                    element.check(values.get(i), at.index(i));
                }
            }
        }
    }

    /**
     * A map whose size has a bound.
     *
     * @param <T> the type of its values
     */
    public static final class MapOf<T> implements Shape<Map<String, T>>, Holder {
        public final Shape<String> key;
        public final Shape<T> element;
        public final int max;

        private MapOf(Shape<String> key, Shape<T> element, int max) {
            this.key = key;
            this.element = element;
            this.max = max;
        }

        @Override
        public Shape<?> element() {
            return element;
        }

        @Override
        public Map<String, T> read(JsonNode node, Place at) {
            Map<String, T> values = new TreeMap<>();
            if (!node.isObject()) {
                at.expected("an object", node);
                at.cannotBeJudged(); // Every use of one of its names would be a problem too.
            } else if (fits(node, 0, max, at)) {
                for (Map.Entry<String, JsonNode> entry : node.properties()) {
                    if (!entry.getValue().isNull()) {
                        values.put(entry.getKey(), element.read(entry.getValue(), at.key(entry.getKey())));
                    }
                }
            }
            return values;
        }

        @Override
        public void write(Map<String, T> values, Output out) {
            out.beginObject();
            for (Map.Entry<String, T> entry : new TreeMap<>(values).entrySet()) {
                out.put(entry.getKey(), element, entry.getValue());
            }
            out.end();
        }

        @Override
        public void check(Map<String, T> values, Place at) {
            if (at.size(values.size(), 0, max)) {
                for (Map.Entry<String, T> entry : new TreeMap<>(values).entrySet()) {
                    key.check(entry.getKey(), at.key(entry.getKey()));
                    element.check(entry.getValue(), at.key(entry.getKey()));
                }
            }
        }
    }

    /** Refuses too many entries before any memory is spent on them. */
    private static boolean fits(JsonNode node, int min, int max, Place at) {
        if (node.size() > max) {
            at.size(node.size(), min, max);
            at.cannotBeJudged();
        }
        return node.size() <= max;
    }
}
