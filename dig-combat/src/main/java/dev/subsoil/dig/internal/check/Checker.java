package dev.subsoil.dig.internal.check;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.internal.field.Limits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Checks the values under one path of a config. */
record Checker(Problems problems, String path) {
    /** The least that counts as above zero, for a speed, a distance or a duration. */
    static final double SMALLEST = 0.001;

    Checker at(String key) {
        return new Checker(problems, key.isEmpty() ? path : path.isEmpty() ? key : path + "." + key);
    }

    void problem(String key, String message) {
        problems.add(at(key).path(), message);
    }

    boolean range(String key, double value, double min, double max) {
        return (value >= min && value <= max) || problems.inRange(at(key).path(), value, min, max);
    }

    void speed(String key, double cellsPerSecond, double min) {
        range(key, cellsPerSecond, min, Limits.CELLS_PER_SECOND);
    }

    void seconds(String key, double seconds) {
        range(key, seconds, 0, Limits.SECONDS);
    }

    void positiveSeconds(String key, double seconds) {
        range(key, seconds, SMALLEST, Limits.SECONDS);
    }

    void secondsRange(String key, Range range) {
        if (range(key + "[0]", range.min(), 0, Limits.SECONDS)
                && range(key + "[1]", range.max(), SMALLEST, Limits.SECONDS)
                && range.min() > range.max()) {
            problem(
                    key,
                    Words.number(range.min()) + " is more than " + Words.number(range.max())
                            + "; give the shorter time first");
        }
    }

    void distance(String key, double cells) {
        range(key, cells, SMALLEST, Limits.SIDE);
    }

    void points(String key, long points) {
        range(key, (double) points, 0, (double) Limits.POINTS);
    }

    void pointsTable(String key, List<Long> table) {
        each(key, table, 1, (entry, points) -> entry.points("", points));
    }

    void name(String key, String name) {
        if (name.trim().isEmpty()) {
            problem(key, "a name cannot be blank");
        }
    }

    void known(String key, String name, String what, Set<String> names) {
        if (!names.contains(name)) {
            problem(key, Words.unknown(name, what, new TreeSet<>(names)));
        }
    }

    boolean size(String key, int size, int min, int max) {
        if (size < min || size > max) {
            problem(key, "has " + size + " entries; it must have " + min + " to " + max);
        }
        return size >= min && size <= max;
    }

    /** Checks a list's length and then its elements, and returns whether the length is allowed. */
    <T> boolean each(String key, List<T> list, int min, BiConsumer<Checker, T> check) {
        boolean allowed = size(key, list.size(), min, Limits.PER_ROUND);
        for (int i = 0; allowed && i < list.size() && !problems.isFull(); i++) {
            check.accept(at(key + "[" + i + "]"), list.get(i));
        }
        return allowed;
    }

    <T> void ifPresent(String key, Optional<T> value, BiConsumer<Checker, T> check) {
        value.ifPresent(present -> check.accept(at(key), present));
    }

    <T> void eachKind(String key, Map<String, T> kinds, BiConsumer<Checker, T> check) {
        if (size(key, kinds.size(), 0, Limits.KINDS)) {
            new TreeMap<>(kinds).forEach((name, kind) -> {
                name(key, name);
                check.accept(at(key).at(Words.shorten(name)), kind);
            });
        }
    }
}
