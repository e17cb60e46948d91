package dev.subsoil.dig.internal.save;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Units;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Is shown each value of the state in turn, and answers with the value to keep. A writer and a hasher answer with what
 * they were shown; a reader answers with what the file holds, within the bounds that it was given.
 */
abstract class StateVisitor {
    static final long LARGEST_SERIAL = 1L << 52;

    /** Visits an integer that JSON shows divided by {@code perUnit}. */
    abstract long number(String key, long value, long min, long max, int perUnit);

    abstract boolean flag(String key, boolean value);

    /** Visits an index that JSON shows as the name at that index. */
    abstract int name(String key, int index, List<String> names);

    /** Visits a serial that JSON shows behind a prefix; 0 is shown as empty text. */
    abstract long id(String key, long serial, String prefix);

    /** Visits something rare enough to be hashed by its JSON. */
    abstract <T> T value(String key, T value, Codec<T> codec);

    abstract void earth(String key, Earth earth);

    abstract void object(String key, Runnable fields);

    /** Visits a key that must be null. */
    abstract void absent(String key);

    /** Visits a list of objects. A reader makes {@code min} to {@code max} of them, each from its index. */
    abstract <T> List<T> list(String key, List<T> items, int min, int max, IntFunction<T> fresh, Element<T> fields);

    /** Notes a fact that the keys visited so far must bear out, and returns whether they do. */
    boolean require(boolean holds, String key, String otherwise) {
        return holds;
    }

    /** Visits the fields of one element of a list. */
    interface Element<T> {
        T visit(T item, int index);
    }

    final void objectIf(boolean present, String key, Runnable fields) {
        if (present) {
            object(key, fields);
        } else {
            absent(key);
        }
    }

    final int count(String key, int value, int min, int max) {
        return (int) number(key, value, min, max, 1);
    }

    final int seconds(String key, int steps) {
        return (int) number(key, steps, 0, Units.LONGEST_COUNT, Units.SECOND);
    }

    final int cells(String key, int units, int min, int max) {
        return (int) number(key, units, min, max, Units.CELL);
    }

    final int cell(String key, int cell, Ground ground) {
        int[] at = {ground.col(cell), ground.row(cell)};
        object(key, () -> {
            at[0] = count("x", at[0], 0, ground.cols - 1);
            at[1] = count("y", at[1], 0, ground.rows - 1);
        });
        int visited = ground.cell(at[0], at[1]);
        require(!ground.isBedrock(visited), key, "is bedrock");
        return visited;
    }

    /** Visits a value that follows from others. It is stored for people and tools, and must agree. */
    final void derived(String key, long value, int perUnit) {
        number(key, value, value, value, perUnit);
    }

    final void derived(String key, String value) {
        name(key, 0, List.of(value));
    }

    final void derived(String key, boolean value) {
        require(flag(key, value) == value, key, "contradicts the rest of the save");
    }

    final <E extends Enum<E>> E choice(String key, E value, Choices<E> choices) {
        return choices.values().get(name(key, value.ordinal(), choices.names()));
    }

    final <E extends Enum<E>> @Nullable E choiceOrNone(String key, @Nullable E value, Choices<E> choices) {
        int index = name(key, value == null ? 0 : value.ordinal() + 1, choices.namesAfterNone());
        return index == 0 ? null : choices.values().get(index - 1);
    }
}
