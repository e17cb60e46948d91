package dev.subsoil.mines.format;

import static dev.subsoil.mines.internal.grid.TextLines.GAP;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.ClassicBoards;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.format.bytes.MineBitmap;
import dev.subsoil.mines.internal.format.layout.TathamMask;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextLines;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The game IDs of Mines in Simon Tatham's puzzle collection, such as {@code 7x5:6,0,m528ab80e4}. */
public final class TathamId {
    /** How an ID starts, whether or not it holds a layout. */
    private static final Pattern START =
            Pattern.compile("(?i)(\\d{1,9})(?:x(\\d{1,9}))?(?:n\\d{1,9}|a){0,2}" + GAP + "([:#])" + GAP);

    /** The address of the game's web page, which holds the ID after its first {@code #}. */
    private static final Pattern LINK = Pattern.compile("(?i)<?(?:https?:/|www\\.)[^#]*#");

    private static final Pattern FIRST_CELL =
            Pattern.compile("(\\d{1,9})" + GAP + "," + GAP + "(\\d{1,9})" + GAP + "," + GAP);
    private static final String NAME = "Tatham ID";

    private TathamId() {}

    /**
     * Reads a masked or plain ID, in either letter case, even if it was wrapped over lines or is part of a link to
     * the game's web page. If it names a first cell, that cell is already revealed.
     *
     * @throws InvalidDataException if it is malformed or cut short, or holds only a seed for Tatham's own generator
     */
    public static Board read(String id) {
        String text = withoutLink(joinLines(id));
        Matcher start = START.matcher(text);
        if (!start.lookingAt()) {
            throw new InvalidDataException(
                    NAME, Words.quote(text) + " is not a game ID; it must look like 7x5:6,0,m528ab80e4");
        }
        if (start.group(3).equals("#") || text.regionMatches(true, start.end(), "r", 0, 1)) {
            throw new InvalidDataException(
                    NAME,
                    "it holds a random seed and no layout; make the first click in Tatham's Mines, then copy the game"
                            + " ID from Game > Specific");
        }
        int width = Integer.parseInt(start.group(1));
        Grid grid = new Grid(width, start.group(2) == null ? width : Integer.parseInt(start.group(2)));
        Matcher first = FIRST_CELL.matcher(text).region(start.end(), text.length());
        if (!first.lookingAt()) {
            return layout(grid, text.substring(start.end()));
        }
        Board board = layout(grid, text.substring(first.end()));
        Cell cell = Cell.of(Integer.parseInt(first.group(1)), Integer.parseInt(first.group(2)));
        requireSafe(board, cell);
        return board.reveal(cell).board();
    }

    /**
     * Writes a masked ID that opens a cell when it is loaded.
     *
     * @throws InvalidDataException if that cell is a mine or off the board, or the board has hexagons, wraps or has holes
     * @throws IllegalStateException if the mines are not laid yet
     */
    public static String write(Board board, Cell first) {
        requireSafe(board, first);
        return board.width() + "x" + board.height() + ":" + first.x() + "," + first.y() + "," + masked(board);
    }

    /**
     * Writes a masked ID that starts with every cell covered.
     *
     * @throws InvalidDataException if the board has hexagons, wraps or has holes
     * @throws IllegalStateException if the mines are not laid yet
     */
    public static String write(Board board) {
        return board.width() + "x" + board.height() + ":" + masked(board);
    }

    /** Returns whether a line is the start of an ID or of a link. */
    static boolean startsAt(String line) {
        return START.matcher(line).lookingAt() || LINK.matcher(line).lookingAt();
    }

    private static String withoutLink(String text) {
        Matcher link = LINK.matcher(text);
        if (!link.lookingAt()) {
            return text;
        }
        try {
            return URLDecoder.decode(text.substring(link.end(), text.length() - (text.endsWith(">") ? 1 : 0)), "UTF-8");
        } catch (IllegalArgumentException | UnsupportedEncodingException malformed) {
            throw new InvalidDataException(NAME, "the link is cut short or has a % without two hex digits after it");
        }
    }

    private static String joinLines(String id) {
        FileLimits.requireSize(id.length(), NAME);
        StringBuilder text = new StringBuilder();
        for (TextLines lines = new TextLines(id); lines.nextRow(); ) {
            if (text.length() + lines.length() > Grid.MAX_CELLS / 4 + 100) {
                throw new InvalidDataException(NAME, "it is over the limit of 4,000,000 cells for a board");
            }
            lines.appendTo(text);
        }
        return text.toString();
    }

    private static void requireSafe(Board board, Cell first) {
        if (!board.contains(first)) {
            throw new InvalidDataException(
                    NAME, "the first cell " + new Grid(board.width(), board.height()).outside(first.x(), first.y()));
        } else if (board.isMine(first)) {
            throw new InvalidDataException(NAME, "the first cell " + first + " is a mine; it must be safe");
        }
    }

    private static Board layout(Grid grid, String description) {
        boolean masked = description.regionMatches(true, 0, "m", 0, 1);
        String hex = masked || description.regionMatches(true, 0, "u", 0, 1) ? description.substring(1) : description;
        if (hex.length() != digits(grid.size())) {
            throw new InvalidDataException(
                    NAME,
                    "the layout has " + hex.length() + " digits, but a board of " + grid + " takes "
                            + digits(grid.size())
                            + (hex.length() < digits(grid.size()) ? "; the ID is cut short" : ""));
        }
        byte[] bits = new byte[MineBitmap.length(grid)];
        for (int i = 0; i < hex.length(); i++) {
            int digit = Character.digit(hex.charAt(i), 16);
            if (digit < 0) {
                throw new InvalidDataException(
                        NAME,
                        Words.quote(hex.substring(i, i + 1)) + " is not a digit of a layout; use 0 to 9 and a to f");
            }
            bits[i / 2] |= (byte) (i % 2 == 0 ? digit << 4 : digit);
        }
        if (masked) {
            TathamMask.remove(bits, grid.size());
        }
        return MineBitmap.read(grid, bits);
    }

    private static String masked(Board board) {
        ClassicBoards.require(board.geometry(), "a Tatham ID");
        int cells = board.width() * board.height();
        byte[] bits = MineBitmap.write(board);
        TathamMask.apply(bits, cells);
        StringBuilder text = new StringBuilder("m");
        for (int i = 0; i < digits(cells); i++) {
            text.append(Character.forDigit((bits[i / 2] >> (i % 2 == 0 ? 4 : 0)) & 0xF, 16));
        }
        return text.toString();
    }

    private static int digits(int cells) {
        return (cells + 3) / 4;
    }
}
