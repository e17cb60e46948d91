package dev.subsoil.dig.internal.save;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An enum's values and their names. Checksums hold the positions, so a new value goes at the end of its enum.
 *
 * @param <E> the enum
 */
public final class Choices<E extends Enum<E>> {
    public static final Choices<Direction> DIRECTION = new Choices<>(Direction.values());

    private final List<E> values;
    private final List<String> namesAfterNone = new ArrayList<>(List.of(""));
    private final List<String> names;

    public Choices(E[] values) {
        this.values = Arrays.asList(values);
        for (E value : values) {
            namesAfterNone.add(Words.of(value));
        }
        names = List.copyOf(namesAfterNone.subList(1, namesAfterNone.size()));
    }

    public List<E> values() {
        return values;
    }

    public List<String> names() {
        return names;
    }

    List<String> namesAfterNone() {
        return namesAfterNone;
    }
}
