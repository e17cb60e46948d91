package dev.subsoil.core.replay;

import java.util.List;

/**
 * What a rollback changed in the events. One that was drained before and still happens, with the same step and the
 * same fields, is in neither list. One that has moved is in both.
 *
 * @param <E> the events
 * @param added what has happened and was never drained, oldest first
 * @param retracted what was drained but turns out not to have happened
 */
public record Correction<E>(List<E> added, List<E> retracted) {
    /** Makes a correction. */
    public Correction {
        added = List.copyOf(added);
        retracted = List.copyOf(retracted);
    }
}
