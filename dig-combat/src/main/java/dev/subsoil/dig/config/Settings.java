package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Named numbers, flags, pieces of text and lists: a host's properties, or the settings of one of its rules. It is
 * immutable.
 */
@HasShape
public final class Settings {
    /** Holds nothing. */
    public static final Settings NONE = new Settings(new TreeMap<>());

    final Opaque opaque = Opaque.FIELDS;

    private final SortedMap<String, Object> values;

    private Settings(SortedMap<String, Object> values) {
        this.values = values;
    }

    /** Returns a copy in which a key holds a number. A config that holds one that is not finite is refused. */
    public Settings with(String key, double number) {
        return put(key, number);
    }

    /** Returns a copy in which a key holds true or false. */
    public Settings with(String key, boolean flag) {
        return put(key, flag);
    }

    /** Returns a copy in which a key holds text. */
    public Settings with(String key, String text) {
        return put(key, Objects.requireNonNull(text, "text"));
    }

    /**
     * Returns a copy in which a key holds a list of numbers, flags, pieces of text or cells.
     *
     * @throws IllegalArgumentException if the list holds anything else
     */
    public Settings with(String key, List<?> list) {
        List<Object> entries = new ArrayList<>();
        for (Object entry : list) {
            if (entry instanceof Number number) {
                entries.add(number.doubleValue());
            } else if (entry instanceof Boolean || entry instanceof String || entry instanceof Cell) {
                entries.add(entry);
            } else {
                throw new IllegalArgumentException("list: " + entry + " is not a number, a flag, text or a cell");
            }
        }
        return put(key, List.copyOf(entries));
    }

    /** Returns the keys, sorted. */
    public Set<String> keys() {
        return Collections.unmodifiableSet(values.keySet());
    }

    /** Returns the number under a key, or nothing if the key is absent or holds something else. */
    public Optional<Double> number(String key) {
        return values.get(key) instanceof Double number ? Optional.of(number) : Optional.empty();
    }

    /** Returns the flag under a key, or nothing if the key is absent or holds something else. */
    public Optional<Boolean> flag(String key) {
        return values.get(key) instanceof Boolean flag ? Optional.of(flag) : Optional.empty();
    }

    /** Returns the text under a key, or nothing if the key is absent or holds something else. */
    public Optional<String> text(String key) {
        return values.get(key) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** Returns the list under a key, of {@code Double}, {@code Boolean}, {@code String} and {@link Cell}, or nothing. */
    public Optional<List<Object>> list(String key) {
        return values.get(key) instanceof List<?> list ? Optional.of(List.copyOf(list)) : Optional.empty();
    }

    private Settings put(String key, Object value) {
        SortedMap<String, Object> changed = new TreeMap<>(values);
        changed.put(Objects.requireNonNull(key, "key"), value);
        return new Settings(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
