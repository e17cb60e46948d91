package dev.subsoil.mines;

import java.util.List;

/**
 * The result of a move.
 *
 * @param board the board after it
 * @param events what happened, in order; none if the move did nothing
 */
public record Move(Board board, List<MinesEvent> events) {
    /** Makes a result. */
    public Move {
        events = List.copyOf(events);
    }

    /** Returns whether the move did anything. */
    public boolean changed() {
        return !events.isEmpty();
    }
}
