package dev.subsoil.mines.internal.format.layout;

import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.internal.grid.TextLines;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds where each board begins in a text that holds several, as {@code mines generate --count} writes. */
public final class BoardStarts {
    private static final int MOST_BOARDS = 1_000_000;
    private static final Pattern HEADING = Pattern.compile("(?i)# *board +\\d+");

    private int[] offsets = new int[4];
    private int count;

    private BoardStarts() {}

    /** Returns the offsets of the lines that pass a test. */
    public static int[] where(String text, Predicate<String> startsBoard) {
        BoardStarts starts = new BoardStarts();
        for (TextLines lines = new TextLines(text); lines.next(); ) {
            if (startsBoard.test(lines.line())) {
                starts.add(lines);
            }
        }
        return starts.toArray();
    }

    /**
     * Returns where each text layout begins. A comment such as {@code # board 2} always begins one. A blank line may just
     * as well lie inside a board, so it begins one only if the blocks of rows look like boards of their own: each has
     * several rows and a mine, and they differ in width, or are alike in size and mines, or are squares.
     */
    public static int[] ofLayouts(String text) {
        int[] headings = where(
                text, line -> line.startsWith("#") && HEADING.matcher(line).matches());
        if (headings.length > 1) {
            return headings;
        }
        BoardStarts starts = new BoardStarts();
        TextLines lines = new TextLines(text);
        Block first = null;
        boolean sameWidth = true;
        boolean alike = true;
        for (boolean more = lines.nextRow(); more; ) {
            starts.add(lines);
            Block block = new Block();
            more = block.read(lines);
            if (block.height < 2 || block.mines == 0) {
                return new int[0];
            }
            first = first == null ? block : first;
            sameWidth &= block.width == first.width;
            alike &= block.height == first.height && (block.mines == first.mines || block.height == block.width);
        }
        return !sameWidth || alike ? starts.toArray() : new int[0];
    }

    private void add(TextLines lines) {
        if (count == MOST_BOARDS) {
            throw lines.error("", "the file is over the limit of 1,000,000 boards");
        } else if (count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * count);
        }
        offsets[count++] = lines.offset();
    }

    private int[] toArray() {
        return Arrays.copyOf(offsets, count);
    }

    /** Rows with no blank line between them. */
    private static final class Block {
        int width;
        int height;
        int mines;

        /** Reads on from the current row, and returns whether another block follows. */
        boolean read(TextLines lines) {
            width = TextGrid.cellsIn(lines);
            boolean more;
            do {
                height++;
                for (int at = 0; at < lines.length(); at++) {
                    mines += lines.charAt(at) == '*' ? 1 : 0;
                }
                more = lines.nextRow();
            } while (more && !lines.followsBlankLine());
            return more;
        }
    }
}
