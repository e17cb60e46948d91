package dev.subsoil.mines.internal.format.layout;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.ByteReader;
import dev.subsoil.mines.internal.format.bytes.ClassicBoards;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.format.bytes.MineBitmap;
import dev.subsoil.mines.internal.format.bytes.MineList;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextLines;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;

/** The binary MBF layout: width, height, a two-byte mine count, and a column and row for each mine. */
public final class MbfLayout {
    /** How the format starts when it is written out in hex. */
    public static final Pattern HEX = Pattern.compile("(?i)(?:[0-9a-f]{2}[ \\t\\u00a0]+){3}[0-9a-f]{2}");

    private static final int HEADER = 4;

    private MbfLayout() {}

    public static Board read(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, "MBF");
        if (bytes.length >= HEADER && bytes.length > declaredLength(bytes)) {
            throw new InvalidDataException(
                    "MBF",
                    "the file has " + bytes.length + " bytes, but " + declaredMines(bytes) + " mines take "
                            + declaredLength(bytes));
        }
        return MineList.COLUMN_FIRST_FROM_0.readWithSize(in);
    }

    /** Reads the bytes as some programs show them: two hex digits each, with spaces between. */
    public static Board readHex(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TextLines lines = new TextLines(text);
        while (lines.nextRow()) {
            for (int at = lines.skipBlanks(0); at < lines.length(); at = lines.skipBlanks(at + 2)) {
                int high = Character.digit(lines.charAt(at), 16);
                int low = at + 1 < lines.length() ? Character.digit(lines.charAt(at + 1), 16) : -1;
                if (high < 0 || low < 0) {
                    throw lines.error("MBF", "column " + lines.column(at) + " is not a byte; write two hex digits");
                }
                bytes.write(high << 4 | low);
            }
        }
        return read(bytes.toByteArray());
    }

    public static byte[] write(Board board) {
        ClassicBoards.require(board.geometry(), "MBF");
        FileLimits.requireSidesInAByte(board, "MBF");
        ByteBuffer out = ByteBuffer.allocate(HEADER + 2 * board.mineCount());
        out.put((byte) board.width()).put((byte) board.height()).putShort((short) board.mineCount());
        MineBitmap.laidMines(board).forEach(mine -> out.put((byte) mine.x()).put((byte) mine.y()));
        return out.array();
    }

    /** The format has no signature, so this goes by a header that makes sense and mines that lie on the board. */
    public static boolean resembles(byte[] bytes) {
        return bytes.length >= HEADER
                && bytes[0] != 0
                && bytes[1] != 0
                && MineList.COLUMN_FIRST_FROM_0.fits(
                        bytes, HEADER, new Grid(bytes[0] & 0xFF, bytes[1] & 0xFF), declaredMines(bytes));
    }

    public static boolean isCutShort(byte[] bytes) {
        return resembles(bytes) && bytes.length < declaredLength(bytes);
    }

    public static boolean hasDeclaredLength(byte[] bytes) {
        return bytes.length >= HEADER && bytes.length == declaredLength(bytes);
    }

    public static int declaredLength(byte[] bytes) {
        return HEADER + 2 * declaredMines(bytes);
    }

    private static int declaredMines(byte[] bytes) {
        return ((bytes[2] & 0xFF) << 8) | (bytes[3] & 0xFF);
    }
}
