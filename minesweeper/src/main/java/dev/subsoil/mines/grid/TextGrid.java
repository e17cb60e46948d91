package dev.subsoil.mines.grid;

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
        Grid grid = measure(new TextLines(text), path, alphabet, legend);
        byte[] codes = new byte[grid.size()];
        TextLines lines = new TextLines(text);
        for (int index = 0; lines.next(); ) {
            for (int x = 0; x < grid.width(); x++) {
                codes[index++] = (byte) code(lines.charAt(x), alphabet);
            }
        }
        return new TextGrid(grid, codes);
    }

    private static Grid measure(TextLines lines, String path, String alphabet, String legend) {
        int width = 0;
        int height = 0;
        while (lines.next()) {
            if ((long) width * height + lines.length() > Grid.MAX_CELLS) {
                throw lines.error(path, "the text is over the limit of 4,000,000 cells for a board");
            }
            for (int x = 0; x < lines.length(); x++) {
                if (code(lines.charAt(x), alphabet) < 0) {
                    throw lines.error(
                            path,
                            name(lines.charAt(x)) + " in column " + lines.column(x) + " is not a cell; use " + legend);
                }
            }
            if (height++ == 0) {
                width = lines.length();
            } else if (lines.length() != width) {
                throw lines.error(
                        path,
                        "row " + height + " has " + lines.length() + " cells but the first has " + width
                                + "; all rows must be as long");
            }
        }
        if (height == 0) {
            throw new InvalidDataException(path, "there are no rows; write one line a row, with " + legend);
        }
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
