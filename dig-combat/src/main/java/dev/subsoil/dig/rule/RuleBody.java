package dev.subsoil.dig.rule;

import dev.subsoil.core.Direction;

/** The player or an enemy, as a rule sees it. It is live, and good only until the hook returns. Do not implement it. */
public interface RuleBody {
    /** Returns cells from the left; a whole number is the centre of a column. */
    double x();

    /** Returns cells from the top; a whole number is the centre of a row. */
    double y();

    /** Returns the nearest column of the field. */
    int col();

    /** Returns the nearest row. */
    int row();

    /** Returns the way it faces. */
    Direction direction();
}
