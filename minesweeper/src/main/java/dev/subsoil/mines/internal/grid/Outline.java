package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Problems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle and the holes in it, which a config draws as its {@code shape}. Immutable. */
public final class Outline {
    private static final String LEGEND = ". for a cell and X for a hole";

    private final int width;
    private final int height;
    private final BitSet holes;
    private final int holeCount;

    private Outline(int width, int height, BitSet holes) {
        this.width = width;
        this.height = height;
        this.holes = holes;
        this.holeCount = holes.cardinality();
    }

    public static Outline whole(int width, int height) {
        return new Outline(width, height, new BitSet(0));
    }

    /** Reads one string a row, and refuses with all that is wrong with them. */
    public static Outline parse(List<String> rows) {
        int width = widthOf(rows);
        if (width == 0) {
            throw new InvalidDataException("shape", "its first row is missing or empty; write rows with " + LEGEND);
        } else if ((long) width * rows.size() > Grid.MAX_CELLS) {
            throw new InvalidDataException(
                    "shape", width + " x " + rows.size() + " is over the limit of 4,000,000 cells for a board");
        }
        Problems problems = new Problems();
        BitSet holes = new BitSet();
        for (int y = 0; y < rows.size() && !problems.isFull(); y++) {
            String row = symbols(rows.get(y));
            int x = 0;
            for (; x < row.length() && ".Xx".indexOf(row.charAt(x)) >= 0; x++) {
                holes.set(y * width + x, row.charAt(x) != '.');
            }
            if (x < row.length()) {
                problems.add(
                        "shape[" + y + "]",
                        TextGrid.name(row.charAt(x)) + " in column " + (x + 1) + " is not allowed; use " + LEGEND);
            } else if (x != width) {
                problems.add(
                        "shape[" + y + "]", "its length is " + x + ", but every row must have the first's " + width);
            }
        }
        if (problems.isEmpty() && holes.cardinality() == width * rows.size()) {
            problems.add("shape", "it is all holes; use " + LEGEND);
        }
        problems.throwIfAny();
        return new Outline(width, rows.size(), holes);
    }

    /** Measures rows that need not be sound. */
    public static int widthOf(List<String> rows) {
        return rows.isEmpty() ? 0 : symbols(rows.get(0)).length();
    }

    /** Counts the holes in rows that need not be sound. */
    public static long holesIn(List<String> rows) {
        long holes = 0;
        for (String row : rows) {
            holes +=
                    row.chars().filter(symbol -> symbol == 'X' || symbol == 'x').count();
        }
        return holes;
    }

    /** A word processor turns three dots into an ellipsis. */
    private static String symbols(String row) {
        return row.replace("\u2026", "...");
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int holeCount() {
        return holeCount;
    }

    public boolean isHole(int index) {
        return holeCount > 0 && holes.get(index);
    }

    /** Returns the rows that {@link #parse} reads, or none if there is no hole. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height && holeCount > 0; y++) {
            char[] row = new char[width];
            for (int x = 0; x < width; x++) {
                row[x] = isHole(y * width + x) ? 'X' : '.';
            }
            rows.add(new String(row));
        }
        return Collections.unmodifiableList(rows);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline that
                && width == that.width
                && height == that.height
                && holes.equals(that.holes);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * width + height) + holeCount;
    }
}
