package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;

/** Something that moves along the lines between cell centres. Away from a centre it faces along its line. */
public abstract class Body implements Cloneable {
    /** Whole cells that make any position positive, so that a plain remainder serves. */
    private static final int BEYOND_ANY_FIELD = 2 * Limits.SIDE * CELL;

    public int x;
    public int y;
    public int previousX;
    public int previousY;
    public Direction direction = Direction.RIGHT;

    /** A body holds only numbers and immutable values, and one bulk copy is quicker than setting each. */
    @Override
    protected final Body clone() {
        try {
            return (Body) super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    protected final void copyPlaceFrom(Body other) {
        x = other.x;
        y = other.y;
        previousX = other.previousX;
        previousY = other.previousY;
        direction = other.direction;
    }

    /** Returns the nearest column. Halfway it is the one ahead, so that left and right play alike. */
    public final int col() {
        return nearest(x + Math.min(0, direction.dx()));
    }

    public final int row() {
        return nearest(y + Math.min(0, direction.dy()));
    }

    /** No body is more than a cell outside the field, so the shift makes a plain division round down. */
    private static int nearest(int position) {
        return (position + HALF_CELL + 2 * CELL) / CELL - 2;
    }

    /** Returns x as a host sees it. */
    public final double cellsX() {
        return Units.cells(x);
    }

    public final double cellsY() {
        return Units.cells(y);
    }

    public final boolean atCentre() {
        return x % CELL == 0 && y % CELL == 0;
    }

    /** Returns the position along the axis that it faces. */
    public final int along() {
        return direction.isHorizontal() ? x : y;
    }

    /** Returns the distance to the next centre ahead, which from a centre is a whole cell. */
    public final int toNextCentre() {
        return CELL - (x * direction.dx() + y * direction.dy() + BEYOND_ANY_FIELD) % CELL;
    }

    /** Returns how far ahead another body is; behind is negative. */
    public final int ahead(Body other) {
        return ahead(other.x, other.y);
    }

    public final int ahead(int otherX, int otherY) {
        return (otherX - x) * direction.dx() + (otherY - y) * direction.dy();
    }

    /** Returns how far another body is from the line that this one faces along. */
    public final int aside(Body other) {
        return aside(other.x, other.y);
    }

    public final int aside(int otherX, int otherY) {
        return Math.abs(direction.isHorizontal() ? otherY - y : otherX - x);
    }

    public final void advance(int distance) {
        x += direction.dx() * distance;
        y += direction.dy() * distance;
    }

    /** Moves without passing through what lies between, and leaves a renderer nothing to interpolate. */
    public final void jumpTo(int col, int row) {
        x = col * CELL;
        y = row * CELL;
        rememberPosition();
    }

    public final void rememberPosition() {
        previousX = x;
        previousY = y;
    }

    public final boolean isWithin(int otherX, int otherY, int radius) {
        return squaredDistanceTo(otherX, otherY) < (long) radius * radius;
    }

    public final long squaredDistanceTo(int otherX, int otherY) {
        long dx = (long) otherX - x;
        long dy = (long) otherY - y;
        return dx * dx + dy * dy;
    }

    /** Returns whether any part of it is in a cell. */
    public boolean overlaps(int col, int row) {
        return Math.abs(x - col * CELL) < CELL && Math.abs(y - row * CELL) < CELL;
    }

    /** Returns whether the two came within a radius of each other at any moment of this step. */
    public final boolean met(Body other, int radius) {
        return met(other.x, other.y, other.previousX, other.previousY, radius);
    }

    /** Returns the same of something that moved to one point from another. */
    public final boolean met(int toX, int toY, int fromX, int fromY, int radius) {
        int endX = toX - x;
        int endY = toY - y;
        int startX = fromX - previousX;
        int startY = fromY - previousY;
        return comesNear(startX, endX, radius)
                && comesNear(startY, endY, radius)
                && passesWithin(startX, startY, endX, endY, radius);
    }

    /** A jump of more than two cells is no way that was walked. */
    private static boolean comesNear(int start, int end, int radius) {
        return Math.abs(end) <= radius + Math.min(2 * CELL, Math.abs(end - start));
    }

    /** Doubles, since the squares overflow a long. Plain arithmetic on them is the same on every JVM. */
    private static boolean passesWithin(double startX, double startY, int endX, int endY, int radius) {
        double pathX = endX - startX;
        double pathY = endY - startY;
        double length = pathX * pathX + pathY * pathY;
        double part = length == 0 ? 0 : Math.max(0, Math.min(1, -(startX * pathX + startY * pathY) / length));
        double nearX = startX + part * pathX;
        double nearY = startY + part * pathY;
        return nearX * nearX + nearY * nearY < (double) radius * radius;
    }
}
