package dev.subsoil.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * A square of a grid. Cells sort in reading order.
 *
 * @param x the column, counted rightwards from zero
 * @param y the row, counted downwards from zero
 */
public record Cell(
        @JsonProperty("x") int x, @JsonProperty("y") int y) implements Comparable<Cell> {
    /** Makes a cell; {@link #of} reads better. */
    @JsonCreator
    public Cell {}

    /** Returns the cell in column {@code x} of row {@code y}. */
    public static Cell of(int x, int y) {
        return new Cell(x, y);
    }

    /** Returns the next cell in a direction, which may lie off the grid. */
    public Cell neighbor(Direction direction) {
        return new Cell(x + direction.dx(), y + direction.dy());
    }

    @Override
    public int compareTo(Cell other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    // A record's own equals and hashCode are linked at their first call, which would delay the first tick.
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y;
    }

    @Override
    public final int hashCode() {
        return 31 * x + y;
    }

    @Override
    public String toString() {
        return "(" + x + "," + y + ")";
    }
}
