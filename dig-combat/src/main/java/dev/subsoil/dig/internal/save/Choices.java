package dev.subsoil.dig.internal.save;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import java.util.ArrayList;
import java.util.List;

/** An enum's values and their names. Checksums hold the positions, so a new value goes at the end of its enum. */
record Choices<E extends Enum<E>>(List<E> values, List<String> names, List<String> namesAfterNone) {
    static final Choices<Direction> DIRECTION = of(Direction.values());

    static <E extends Enum<E>> Choices<E> of(E[] values) {
        List<String> names = new ArrayList<>();
        for (E value : values) {
            names.add(Words.of(value));
        }
        return new Choices<>(List.of(values), names, afterNone(names));
    }

    static List<String> afterNone(List<String> names) {
        List<String> all = new ArrayList<>(List.of(""));
        all.addAll(names);
        return all;
    }
}
