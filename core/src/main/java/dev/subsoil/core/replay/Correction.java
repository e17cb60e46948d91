package dev.subsoil.core.replay;

import java.util.List;

/**
 * What a rollback changed in the events. Those that were drained before and still happen are in neither list.
 *
 * @param <E> the events
 * @param events what has happened and was never drained, oldest first
 * @param retracted what was drained but turns out not to have happened
 */
public record Correction<E>(List<E> events, List<E> retracted) {
    /** Makes a correction. */
    public Correction {
        events = List.copyOf(events);
        retracted = List.copyOf(retracted);
    }
}
