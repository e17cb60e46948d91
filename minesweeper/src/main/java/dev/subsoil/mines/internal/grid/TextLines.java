package dev.subsoil.mines.internal.grid;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import java.util.List;

/** Walks the lines of a text that are not blank, whatever ends them, without copying any. */
public final class TextLines {
    /** A pattern for any run of spaces within a line. */
    public static final String GAP = "[\\t\\p{Zs}\\uFFFD]*";

    private static final int LONGEST_COPY = 1000;

    private final String text;
    private int position;
    private int number;
    private int lineStart;
    private int start;
    private int end;
    private boolean followsBlankLine;

    public TextLines(String text) {
        this.text = text;
    }

    /** Moves to the next line that holds anything, and returns whether there is one. */
    public boolean next() {
        while (position < text.length()) {
            number++;
            lineStart = position;
            start = position;
            end = position;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            position = end + (text.startsWith("\r\n", end) ? 2 : 1);
            while (start < end && isBlank(text.charAt(start))) {
                start++;
            }
            while (start < end && isBlank(text.charAt(end - 1))) {
                end--;
            }
            if (start < end) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next line that is not a comment either, and returns whether there is one. */
    public boolean nextRow() {
        followsBlankLine = false;
        for (int previous = number; next(); previous = number) {
            followsBlankLine |= number > previous + 1;
            if (!isComment()) {
                return true;
            }
        }
        return false;
    }

    /** A comment starts with {@code #}. A line such as {@code #..#} is rather a row that has {@code #} for a mine. */
    private boolean isComment() {
        if (charAt(0) != '#') {
            return false;
        }
        boolean hasCell = false;
        for (int at = 1; at < length(); at++) {
            char symbol = charAt(at);
            if (symbol == '.' || symbol == '*') {
                hasCell = true;
            } else if (symbol != '#' && !isBlank(symbol)) {
                return true;
            }
        }
        return !hasCell;
    }

    /** Returns whether {@link #nextRow} passed a blank line on its way here. */
    public boolean followsBlankLine() {
        return followsBlankLine;
    }

    /** Returns the place of the line's next character that is not a space, or its length. */
    public int skipBlanks(int offset) {
        int at = offset;
        while (at < length() && isBlank(charAt(at))) {
            at++;
        }
        return at;
    }

    /** Returns how many characters of the text come before the line. */
    public int offset() {
        return lineStart;
    }

    /** Returns the line's place in the text, from 1. */
    public int number() {
        return number;
    }

    /** Returns the line's length, without the spaces around it. */
    public int length() {
        return end - start;
    }

    public char charAt(int offset) {
        return text.charAt(start + offset);
    }

    /** Returns where an editor shows a character of the line, from 1. */
    public int column(int offset) {
        return start - lineStart + offset + 1;
    }

    /** Returns the line, or as much of a huge one as any header or event could need. */
    public String line() {
        return text.substring(start, Math.min(end, start + LONGEST_COPY));
    }

    public void appendTo(StringBuilder whole) {
        whole.append(text, start, end);
    }

    /** Returns a refusal that names this line. */
    public InvalidDataException error(String path, String message) {
        return new InvalidDataException(List.of(new Problem(path, number, message)));
    }

    /**
     * Spaces of every width, the byte-order mark and the end-of-file mark of DOS. The no-break space of a one-byte code
     * page arrives as U+FFFD.
     */
    public static boolean isBlank(char c) {
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || c == '\uFEFF'
                || c == '\u200B'
                || c == '\uFFFD'
                || c == 0x1A;
    }
}
