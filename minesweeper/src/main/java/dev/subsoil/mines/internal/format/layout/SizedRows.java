package dev.subsoil.mines.internal.format.layout;

import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.internal.grid.TextLines;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of sizes and the rows below it, as {@code .mine} and {@code .board} files have them. */
public record SizedRows(int mines, TextGrid cells) {
    /** The sign between the numbers may be a cross, which arrives as U+FFFD from a one-byte code page. */
    private static final String BY = "[\\t\\p{Zs}]*[x\u00d7\\uFFFD][\\t\\p{Zs}]*";

    public static final Pattern HEADER = Pattern.compile("(?i)(\\d{1,9})" + BY + "(\\d{1,9})" + BY + "(\\d{1,9})");

    public static SizedRows read(String text, String format, String alphabet, String legend) {
        FileLimits.requireSize(text.length(), format);
        TextLines lines = new TextLines(text);
        String first = lines.nextRow() ? lines.line() : "";
        Matcher header = HEADER.matcher(first);
        if (!header.matches()) {
            throw lines.error(
                    format, Words.quote(first) + " is not a header; it must be WIDTHxHEIGHTxMINES, as in 30x16x99");
        }
        Grid grid = new Grid(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
        TextGrid cells = TextGrid.read(lines, grid, format, alphabet, legend);
        if (lines.nextRow()) {
            throw lines.error(format, "there are more rows than the " + grid.height() + " that the header gives");
        }
        return new SizedRows(Integer.parseInt(header.group(3)), cells);
    }
}
