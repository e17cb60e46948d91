package dev.subsoil.mines.format;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.layout.MbfLayout;

/** The binary MBF layout, which is also Arbiter's {@code .abf}. */
public final class Mbf {
    private Mbf() {}

    /**
     * Reads a covered board.
     *
     * @throws InvalidDataException if the file is cut short or too long, or a mine is repeated or off the board
     */
    public static Board read(byte[] bytes) {
        return MbfLayout.read(bytes);
    }

    /**
     * Writes a board's layout, with the mines in reading order.
     *
     * @throws InvalidDataException if a side is over 255 cells, or the board has hexagons, wraps or has holes
     * @throws IllegalStateException if the mines are not laid yet
     */
    public static byte[] write(Board board) {
        return MbfLayout.write(board);
    }
}
