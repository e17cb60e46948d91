package dev.subsoil.mines.format;

import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.internal.grid.TextLines;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code .mine} position of JSMinesweeper: a line {@code WIDTHxHEIGHTxMINES}, then one line of tiles a row. */
public final class MinePosition {
    /** The sign between the numbers may be a cross, which arrives as U+FFFD from a one-byte code page. */
    private static final String BY = "[\\t\\p{Zs}]*[x\u00d7\\uFFFD][\\t\\p{Zs}]*";

    static final Pattern HEADER = Pattern.compile("(?i)(\\d{1,9})" + BY + "(\\d{1,9})" + BY + "(\\d{1,9})");

    private static final String NAME = ".mine";

    private MinePosition() {}

    /**
     * Reads a position. Digits are revealed, {@code F} and {@code O} are flags, and {@code H}, {@code I} and {@code ?}
     * are hidden, in either case. The format's own program guesses at short rows and stray characters; this refuses
     * them.
     *
     * @throws dev.subsoil.core.InvalidDataException if the header is missing, or the rows do not match it
     */
    public static PlayerView read(String text) {
        Rows rows = Rows.read(text, NAME, "012345678FOHI?", "0 to 8, H for a hidden cell and F for a flag");
        Grid grid = rows.cells().grid();
        return PlayerView.of(grid.width(), grid.height(), rows.mines(), cell -> {
            int code = rows.cells().code(grid.index(cell));
            return code <= 8 ? Tile.ofNumber(code) : code <= 10 ? Tile.FLAG : Tile.HIDDEN;
        });
    }

    /** The mine total of a header, and the rows below it. A {@code .board} file is laid out in the same way. */
    record Rows(int mines, TextGrid cells) {
        static Rows read(String text, String format, String alphabet, String legend) {
            FileLimits.requireSize(text.length(), format);
            TextLines lines = new TextLines(text);
            String first = lines.nextRow() ? lines.line() : "";
            Matcher header = HEADER.matcher(first);
            if (!header.matches()) {
                throw lines.error(
                        format, Words.quote(first) + " is not a header; it must be WIDTHxHEIGHTxMINES, as in 30x16x99");
            }
            Grid grid = Grid.checked(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
            TextGrid cells = TextGrid.read(lines, grid, format, alphabet, legend);
            if (lines.nextRow()) {
                throw lines.error(format, "there are more rows than the " + grid.height() + " that the header gives");
            }
            return new Rows(Integer.parseInt(header.group(3)), cells);
        }
    }

    /** Writes a position. The format knows only numbers, flags and hidden cells, so other tiles become the last two. */
    public static String write(PlayerView view) {
        Grid grid = new Grid(view.width(), view.height());
        String rows = grid.draw(index -> {
            Tile tile = view.tile(grid.cell(index));
            return tile.isNumber() ? tile.symbol() : tile == Tile.FLAG || tile == Tile.WRONG_FLAG ? 'F' : 'H';
        });
        return view.width() + "x" + view.height() + "x" + view.totalMines() + "\n" + rows + "\n";
    }
}
