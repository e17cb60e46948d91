package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.Tiling;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Geometry} whose places, holes included, are numbered from zero in reading order. The eight <i>directions</i>
 * around a place are numbered in reading order too, so direction {@code 7 - d} is the opposite of {@code d}.
 */
public final class Grid {
    public static final int MAX_CELLS = 4_000_000;

    /** The size of the array that {@link #neighbors} fills. */
    public static final int MAX_NEIGHBORS = 8;

    // A hexagon's neighbours are six of a square's: those above and below lie to the left in an even row.
    private static final int ALL_DIRECTIONS = 0xFF;
    private static final int EVEN_HEX_ROW = 0b0111_1011;
    private static final int ODD_HEX_ROW = 0b1101_1110;

    private static final int[] ACROSS = {-1, 0, 1, -1, 1, -1, 0, 1};
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};

    private final Geometry geometry;
    private final int width;
    private final int height;
    private final boolean plain;
    private final boolean flatSquare;
    private final boolean holed;

    public Grid(Geometry geometry) {
        this.geometry = geometry;
        this.width = geometry.width();
        this.height = geometry.height();
        this.plain = geometry.isPlain();
        this.flatSquare = geometry.tiling() == Tiling.SQUARE && !geometry.wraps();
        this.holed = geometry.cellCount() < width * height;
    }

    /** Makes a plain grid, or refuses the size. */
    public Grid(int width, int height) {
        this(Geometry.of(width, height));
    }

    /** Reports what is wrong with a size, and returns whether it is sound. */
    public static boolean checkSize(int width, int height, Problems problems) {
        boolean widthFits = problems.inRange("width", width, 1, MAX_CELLS);
        boolean heightFits = problems.inRange("height", height, 1, MAX_CELLS);
        if (widthFits && heightFits && (long) width * height > MAX_CELLS) {
            problems.add("width", width + " x " + height + " is over the limit of 4,000,000 cells for a board");
            return false;
        }
        return widthFits && heightFits;
    }

    public Geometry geometry() {
        return geometry;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the number of places, holes included, which is the length of an array with an entry for each. */
    public int size() {
        return width * height;
    }

    public int cellCount() {
        return geometry.cellCount();
    }

    public boolean isPlain() {
        return plain;
    }

    /** Returns whether the cells are squares and the edges do not meet, with holes or without. */
    public boolean isFlatSquare() {
        return flatSquare;
    }

    public boolean isHole(int index) {
        return holed && !geometry.contains(index % width, index / width);
    }

    /** Returns whether a place is in the rectangle, be it a hole. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Returns a cell's number, and refuses one that is off the grid. */
    public int index(int x, int y) {
        if (!contains(x, y)) {
            throw new IllegalArgumentException("cell: " + outside(x, y));
        }
        return y * width + x;
    }

    public int index(Cell cell) {
        return index(cell.x(), cell.y());
    }

    /** Words the refusal of a cell that is off the grid. */
    public String outside(int x, int y) {
        return Cell.of(x, y) + " is outside the board of " + this + ", which runs from (0,0) to " + cell(size() - 1);
    }

    public Cell cell(int index) {
        return Cell.of(index % width, index / width);
    }

    /** Writes the numbers of the cells around one, in reading order, and returns how many there are. */
    public int neighbors(int index, int[] into) {
        int x = index % width;
        if (plain && x > 0 && x < width - 1 && index >= width && index < size() - width) {
            into[0] = index - width - 1;
            into[1] = index - width;
            into[2] = index - width + 1;
            into[3] = index - 1;
            into[4] = index + 1;
            into[5] = index + width - 1;
            into[6] = index + width;
            into[7] = index + width + 1;
            return MAX_NEIGHBORS;
        }
        return plain ? edgeNeighbors(x, index / width, into) : linkedNeighbors(x, index / width, into);
    }

    private int edgeNeighbors(int x, int y, int[] into) {
        int count = 0;
        for (int row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
            for (int column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
                if (column != x || row != y) {
                    into[count++] = row * width + column;
                }
            }
        }
        return count;
    }

    private int linkedNeighbors(int x, int y, int[] into) {
        int count = 0;
        for (int rest = holed && !geometry.contains(x, y) ? 0 : directions(y); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int column = wrapped(x + ACROSS[direction], width);
            int row = wrapped(y + DOWN[direction], height);
            if (geometry.contains(column, row)) {
                into[count++] = row * width + column;
            }
        }
        if (geometry.wraps()) {
            Arrays.sort(into, 0, count);
        }
        return count;
    }

    private int wrapped(int place, int side) {
        return !geometry.wraps() ? place : place < 0 ? place + side : place < side ? place : place - side;
    }

    /** Returns the mask of the directions in which a row's cells have neighbours, where no edge or hole is in the way. */
    public int directions(int y) {
        return geometry.tiling() == Tiling.SQUARE ? ALL_DIRECTIONS : y % 2 == 0 ? EVEN_HEX_ROW : ODD_HEX_ROW;
    }

    /** Draws one character a cell, with a line feed between rows. */
    public String draw(IntUnaryOperator symbolAt) {
        StringBuilder text = new StringBuilder(size() + height);
        for (int index = 0; index < size(); index++) {
            if (index > 0 && index % width == 0) {
                text.append('\n');
            }
            text.append((char) symbolAt.applyAsInt(index));
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that && geometry.equals(that.geometry);
    }

    @Override
    public int hashCode() {
        return geometry.hashCode();
    }

    @Override
    public String toString() {
        return geometry.toString();
    }
}
