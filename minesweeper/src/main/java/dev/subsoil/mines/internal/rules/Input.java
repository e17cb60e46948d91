package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One step: an action, its cell if it takes one, and the milliseconds that pass before it. */
public record Input(Action action, @Nullable Cell cell, int millis) {
    public static final int MAX_MILLIS = 86_400_000;

    /** Returns the cell of an action that takes one. */
    public Cell target() {
        return Objects.requireNonNull(cell);
    }

    Input untimed() {
        return millis == 0 ? this : new Input(action, cell, 0);
    }
}
