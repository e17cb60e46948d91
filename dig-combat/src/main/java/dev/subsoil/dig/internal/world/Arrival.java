package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.state.QueueRole;

/** A monster that waits to appear, perhaps with the index of a letter to carry. */
public record Arrival(Kind kind, int letter, QueueRole role, int cell) {
    public static final int NO_LETTER = -1;

    /** Steps that each monster waits once it is first in the queue. */
    public static final int WAIT_STEPS = 45;
}
