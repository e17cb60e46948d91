package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;

/** Something that moves along the lines between cell centres. Away from a centre it faces along its line. */
public abstract class Body {
    public int x;
    public int y;
    public int previousX;
    public int previousY;
    public Direction direction = Direction.RIGHT;

    protected final void copyPlaceFrom(Body other) {
        x = other.x;
        y = other.y;
        previousX = other.previousX;
        previousY = other.previousY;
        direction = other.direction;
    }

    /** Returns the nearest column. Halfway it is the one ahead, so that left and right play alike. */
    public final int col() {
        return Math.floorDiv(x + HALF_CELL - (direction == Direction.LEFT ? 1 : 0), CELL);
    }

    public final int row() {
        return Math.floorDiv(y + HALF_CELL - (direction == Direction.UP ? 1 : 0), CELL);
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
        return CELL - Math.floorMod(along() * (direction.dx() + direction.dy()), CELL);
    }

    /** Returns how far ahead another body is; behind is negative. */
    public final int ahead(Body other) {
        return (other.x - x) * direction.dx() + (other.y - y) * direction.dy();
    }

    /** Returns how far another body is from the line that this one faces along. */
    public final int aside(Body other) {
        return Math.abs(direction.isHorizontal() ? other.y - y : other.x - x);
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
        long dx = (long) otherX - x;
        long dy = (long) otherY - y;
        return dx * dx + dy * dy < (long) radius * radius;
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
        int reach = radius + 2 * CELL;
        if (Math.abs(endX) > reach || Math.abs(endY) > reach) {
            return false;
        }
        // Doubles, since the squares overflow a long. Plain arithmetic on them is the same on every JVM.
        double startX = fromX - previousX;
        double startY = fromY - previousY;
        double pathX = endX - startX;
        double pathY = endY - startY;
        double length = pathX * pathX + pathY * pathY;
        double part = length == 0 ? 0 : Math.max(0, Math.min(1, -(startX * pathX + startY * pathY) / length));
        double nearX = startX + part * pathX;
        double nearY = startY + part * pathY;
        return nearX * nearX + nearY * nearY < (double) radius * radius;
    }
}
