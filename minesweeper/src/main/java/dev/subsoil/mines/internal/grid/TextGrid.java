package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import java.util.Locale;

/**
 * A rectangle of characters, each read as its place in an alphabet. Letters may be in either case, a row
 * may have spaces between all of its cells, and lines that start with {@code #} are comments.
 */
public final class TextGrid {
    private final Grid grid;
    private final byte[] codes;

    private TextGrid(Grid grid, byte[] codes) {
        this.grid = grid;
        this.codes = codes;
    }

    /**
     * Reads one row a line.
     *
     * @param path what the text is, for a refusal
     * @param alphabet the characters allowed, with letters in upper case unless the two cases differ
     * @param legend the same in words, for a refusal
     */
    public static TextGrid parse(String text, String path, String alphabet, String legend) {
        return read(new TextLines(text), measure(new TextLines(text), path, legend), path, alphabet, legend);
    }

    /** Reads the next lines as the rows of a grid whose size is known, as {@link #parse} does. */
    public static TextGrid read(TextLines lines, Grid grid, String path, String alphabet, String legend) {
        byte[] codes = new byte[grid.size()];
        for (int y = 0; y < grid.height(); y++) {
            if (!lines.nextRow()) {
                throw lines.error(path, "the text is cut short: it has " + y + " of its " + grid.height() + " rows");
            }
            boolean spaced = isSpaced(lines);
            int x = 0;
            for (int at = 0; at < lines.length(); at = spaced ? lines.skipBlanks(at + 1) : at + 1, x++) {
                int code = code(lines.charAt(at), alphabet);
                if (code < 0) {
                    throw lines.error(
                            path,
                            name(lines.charAt(at)) + " in column " + lines.column(at) + " is not a cell; use "
                                    + legend);
                } else if (x < grid.width()) {
                    codes[y * grid.width() + x] = (byte) code;
                }
            }
            if (x != grid.width()) {
                throw lines.error(
                        path, "row " + (y + 1) + " has " + x + " cells, but every row must have " + grid.width());
            }
        }
        return new TextGrid(grid, codes);
    }

    /** Returns the number of cells in the current row. */
    public static int cellsIn(TextLines lines) {
        if (!isSpaced(lines)) {
            return lines.length();
        }
        int cells = 0;
        for (int at = 0; at < lines.length(); at = lines.skipBlanks(at + 1)) {
            cells++;
        }
        return cells;
    }

    /** Where only some cells have a space between them, or two tabs meet, the gap may stand for a cell. */
    private static boolean isSpaced(TextLines lines) {
        for (int at = 1; at < lines.length(); at++) {
            char before = lines.charAt(at - 1);
            char here = lines.charAt(at);
            if ((!TextLines.isBlank(before) && !TextLines.isBlank(here)) || (before == '\t' && here == '\t')) {
                return false;
            }
        }
        return true;
    }

    private static Grid measure(TextLines lines, String path, String legend) {
        if (!lines.nextRow()) {
            throw new InvalidDataException(path, "there are no rows; write one line a row, with " + legend);
        }
        int width = cellsIn(lines);
        int height = 0;
        do {
            if ((long) width * ++height > Grid.MAX_CELLS) {
                throw lines.error(path, "the text is over the limit of 4,000,000 cells for a board");
            }
        } while (lines.nextRow());
        return new Grid(width, height);
    }

    private static int code(char symbol, String alphabet) {
        int code = alphabet.indexOf(symbol);
        return code < 0 && symbol >= 'a' && symbol <= 'z' ? alphabet.indexOf(symbol - 'a' + 'A') : code;
    }

    static String name(char symbol) {
        if (symbol == '\uFFFD') {
            return "a byte that is not UTF-8";
        } else if (TextLines.isBlank(symbol)) {
            return symbol == '\t' ? "a tab" : "a space";
        }
        return symbol > ' ' && symbol <= '~'
                ? Words.quote(String.valueOf(symbol))
                : String.format(Locale.ROOT, "the character U+%04X", (int) symbol);
    }

    public Grid grid() {
        return grid;
    }

    public int code(int index) {
        return codes[index];
    }

    public CellBytes codes() {
        return CellBytes.copyOf(codes);
    }
}
