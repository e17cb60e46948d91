package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.Tile;
import java.util.List;

/** Hears what the rules do, as they do it. Each method but the last stands for the exported event of the same name. */
public interface Observer {
    Observer NOBODY = new Observer() {};

    default void cellsRevealed(List<Cell> cells) {}

    default void markChanged(Cell cell, Tile tile) {}

    default void mineTriggered(Cell cell) {}

    default void lifeLost(int livesLeft) {}

    default void won() {}

    default void lost() {}

    default void noBoardFound(Cell cell, String message) {}

    default void paused() {}

    default void resumed() {}

    default void restarted() {}

    default void retried() {}

    default void undone() {}

    default void redone() {}

    /** Hears the cost of what takes longer than an ordinary step, in the units of {@code Simulation.workDone}. */
    default void worked(long units) {}
}
