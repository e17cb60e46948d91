package dev.subsoil.dig.rule;

/**
 * A shot, a platform or another body that a rule has launched. It is live, and good only until the hook returns. Do not
 * implement it.
 */
public interface OwnBody {
    /** Returns a number that no other body of this game has, by which states know it too. */
    long id();

    /** Returns the name of its kind. */
    String kind();

    /** Returns the seat that the hook concerned which launched it. */
    int seat();

    /** Returns the steps of play for which it has flown, counting the present one while it flies. */
    int age();

    /** Returns cells from the left; a whole number is the centre of a column. */
    double x();

    /** Returns cells from the top; a whole number is the centre of a row. */
    double y();

    /** Returns the nearest column. */
    int col();

    /** Returns the nearest row. */
    int row();

    /** Returns its speed to the right, in cells a second. */
    double velocityX();

    /** Returns its speed downwards, in cells a second. */
    double velocityY();
}
