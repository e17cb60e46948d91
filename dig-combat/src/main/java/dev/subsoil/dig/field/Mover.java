package dev.subsoil.dig.field;

/** Something that moves in the field: the player, an enemy, the ball or a loose object. */
public interface Mover {
    /** Cells from the left; a whole number is the centre of a column. */
    double x();

    /** Cells from the top; a whole number is the centre of a row. */
    double y();

    /** The x of one step ago. After a jump, such as a respawn, it equals x. */
    double previousX();

    /** The y of one step ago, likewise. */
    double previousY();

    /** Returns the x to draw, in cells, at a game's {@code alpha()}: from the previous x at 0 to the latest at 1. */
    default double xAt(double alpha) {
        return previousX() + (x() - previousX()) * alpha;
    }

    /** Returns the y to draw, in cells, likewise. */
    default double yAt(double alpha) {
        return previousY() + (y() - previousY()) * alpha;
    }
}
