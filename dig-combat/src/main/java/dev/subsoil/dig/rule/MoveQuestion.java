package dev.subsoil.dig.rule;

import dev.subsoil.core.Direction;

/** Decides whether the player may do something to a cell. */
@FunctionalInterface
public interface MoveQuestion {
    /** Answers for a cell, and for the way that the player is going. */
    Decision ask(RuleGame game, int col, int row, Direction way);
}
