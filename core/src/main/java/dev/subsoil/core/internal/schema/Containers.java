package dev.subsoil.core.internal.schema;

import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** Spells no value as {@code null}. */
    public static <T> Shape<Optional<T>> orNull(Shape<T> element) {
        return new Maybe<>(element, false);
    }

    /** Spells no value as {@code ""}. */
    public static <T> Shape<Optional<T>> orBlank(Shape<T> element) {
        return new Maybe<>(element, true);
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
        public void check(List<T> values, Place at) {
            at.count(1, "[]".length() + values.size());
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
        public void check(Map<String, T> values, Place at) {
            at.count(1, "{}".length() + 2L * values.size());
            if (at.size(values.size(), 0, max)) {
                for (Map.Entry<String, T> entry : new TreeMap<>(values).entrySet()) {
                    key.check(entry.getKey(), at.key(entry.getKey()));
                    element.check(entry.getValue(), at.key(entry.getKey()));
                }
            }
        }
    }

    /**
     * A value or none, under a key that is always written.
     *
     * @param <T> the type of the value
     */
    public static final class Maybe<T> implements Shape<Optional<T>>, Holder {
        public final Shape<T> element;
        public final boolean noneIsBlank;

        private Maybe(Shape<T> element, boolean noneIsBlank) {
            this.element = element;
            this.noneIsBlank = noneIsBlank;
        }

        @Override
        public Shape<?> element() {
            return element;
        }

        @Override
        public void check(Optional<T> value, Place at) {
            if (value.isPresent()) {
                element.check(value.get(), at);
            } else {
                at.count(1, "null".length());
            }
        }
    }
}
