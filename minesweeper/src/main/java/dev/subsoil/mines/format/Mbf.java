package dev.subsoil.mines.format;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The binary MBF layout: width, height, a two-byte mine count, and a column and row for each mine. */
public final class Mbf {
    private static final int HEADER = 4;
    private static final int LONGEST_SIDE = 255;

    private Mbf() {}

    /**
     * Reads a covered board.
     *
     * @throws InvalidDataException if the file is cut short or too long, or a mine is repeated or off the board
     */
    public static Board read(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, "MBF");
        int width = in.u8();
        int height = in.u8();
        int count = in.u16();
        in.enter("the list of " + count + " mines");
        List<Cell> mines = new ArrayList<>();
        while (mines.size() < count) {
            mines.add(Cell.of(in.u8(), in.u8()));
        }
        if (in.remaining() > 0) {
            throw new InvalidDataException(
                    "MBF",
                    "the file has " + bytes.length + " bytes, but " + count + " mines take " + (HEADER + 2 * count));
        }
        return Board.of(width, height, mines);
    }

    /**
     * Writes a board's layout, with the mines in reading order.
     *
     * @throws InvalidDataException if a side is over 255 cells
     * @throws IllegalStateException if the mines are not laid yet
     */
    public static byte[] write(Board board) {
        if (board.width() > LONGEST_SIDE || board.height() > LONGEST_SIDE) {
            throw new InvalidDataException(
                    "MBF", board.width() + " x " + board.height() + " is too large; the format holds sides up to 255");
        }
        ByteBuffer out = ByteBuffer.allocate(HEADER + 2 * board.mineCount());
        out.put((byte) board.width()).put((byte) board.height()).putShort((short) board.mineCount());
        MineBitmap.laidMines(board).forEach(mine -> out.put((byte) mine.x()).put((byte) mine.y()));
        return out.array();
    }

    /** The format has no signature, so this goes by a header that makes sense and mines that lie on the board. */
    static boolean resembles(byte[] bytes) {
        if (bytes.length < HEADER) {
            return false;
        }
        int width = bytes[0] & 0xFF;
        int height = bytes[1] & 0xFF;
        int count = declaredMines(bytes);
        return count > 0
                && count < width * height
                && IntStream.range(HEADER, Math.min(bytes.length, HEADER + 2 * count))
                        .allMatch(i -> (bytes[i] & 0xFF) < (i % 2 == 0 ? width : height));
    }

    static boolean hasDeclaredLength(byte[] bytes) {
        return bytes.length >= HEADER && bytes.length == HEADER + 2 * declaredMines(bytes);
    }

    private static int declaredMines(byte[] bytes) {
        return ((bytes[2] & 0xFF) << 8) | (bytes[3] & 0xFF);
    }
}
