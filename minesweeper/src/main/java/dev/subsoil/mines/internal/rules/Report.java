package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.MinesEvent;

/** Takes what a move or a step has to tell: its events, and what it cost. */
public interface Report {
    Report UNHEARD = event -> {};

    void add(MinesEvent event);

    /** Hears the cost of what takes longer than an ordinary step, in the units of {@code Simulation.workDone}. */
    default void worked(long units) {}
}
