package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import java.util.Locale;

/** A rectangle of characters, each read as its place in an alphabet. Letters may be in either case. */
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
     * @param alphabet the characters allowed, with letters in upper case
     * @param legend the same in words, for a refusal
     */
    public static TextGrid parse(String text, String path, String alphabet, String legend) {
        return read(new TextLines(text), measure(new TextLines(text), path, legend), path, alphabet, legend);
    }

    /** Reads the next lines as the rows of a grid whose size is known, as {@link #parse} does. */
    public static TextGrid read(TextLines lines, Grid grid, String path, String alphabet, String legend) {
        byte[] codes = new byte[grid.size()];
        for (int y = 0; y < grid.height(); y++) {
            if (!lines.next()) {
                throw lines.error(path, "the text is cut short: it has " + y + " of its " + grid.height() + " rows");
            }
            for (int x = 0; x < lines.length(); x++) {
                int code = code(lines.charAt(x), alphabet);
                if (code < 0) {
                    throw lines.error(
                            path,
                            name(lines.charAt(x)) + " in column " + lines.column(x) + " is not a cell; use " + legend);
                } else if (x < grid.width()) {
                    codes[y * grid.width() + x] = (byte) code;
                }
            }
            if (lines.length() != grid.width()) {
                throw lines.error(
                        path,
                        "row " + (y + 1) + " has " + lines.length() + " cells, but every row must have "
                                + grid.width());
            }
        }
        return new TextGrid(grid, codes);
    }

    private static Grid measure(TextLines lines, String path, String legend) {
        if (!lines.next()) {
            throw new InvalidDataException(path, "there are no rows; write one line a row, with " + legend);
        }
        int width = lines.length();
        int height = 0;
        do {
            if ((long) width * ++height > Grid.MAX_CELLS) {
                throw lines.error(path, "the text is over the limit of 4,000,000 cells for a board");
            }
        } while (lines.next());
        return new Grid(width, height);
    }

    private static int code(char symbol, String alphabet) {
        return alphabet.indexOf(symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol);
    }

    private static String name(char symbol) {
        if (TextLines.isBlank(symbol)) {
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
