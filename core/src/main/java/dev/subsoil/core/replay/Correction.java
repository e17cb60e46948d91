package dev.subsoil.core.replay;

import dev.subsoil.core.SubsoilException;
import java.util.List;

/**
 * What a rollback changed in the events. One that was drained before and still happens, with the same step and the
 * same fields, is in neither list. One that has moved is in both.
 *
 * @param <E> the events
 * @param added what has happened and was never drained, oldest first
 * @param retracted what was drained but turns out not to have happened
 * @param failures what a host's rules threw in the steps that were played again, each of which was played to its end
 */
public record Correction<E>(List<E> added, List<E> retracted, List<SubsoilException> failures) {
    /** Makes a correction. */
    public Correction {
        added = List.copyOf(added);
        retracted = List.copyOf(retracted);
        failures = List.copyOf(failures);
    }

    /** Makes a correction in which no rule failed. */
    public Correction(List<E> added, List<E> retracted) {
        this(added, retracted, List.of());
    }
}
