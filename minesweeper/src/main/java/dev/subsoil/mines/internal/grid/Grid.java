package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import java.util.function.IntUnaryOperator;

/** A rectangle of cells, which are numbered from zero in reading order. */
public record Grid(int width, int height) {
    public static final int MAX_CELLS = 4_000_000;

    /** The size of the array that {@link #neighbors} fills. */
    public static final int MAX_NEIGHBORS = 8;

    /** Returns a grid for a size that came from outside, or refuses the size. */
    public static Grid checked(int width, int height) {
        Problems problems = new Problems();
        checkSize(width, height, problems);
        problems.throwIfAny();
        return new Grid(width, height);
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

    public int size() {
        return width * height;
    }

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
        if (x > 0 && x < width - 1 && index >= width && index < size() - width) {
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
        return edgeNeighbors(x, index / width, into);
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
    public String toString() {
        return width + " x " + height;
    }
}
