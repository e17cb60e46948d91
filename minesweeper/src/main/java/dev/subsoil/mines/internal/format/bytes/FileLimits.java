package dev.subsoil.mines.internal.format.bytes;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.mines.Board;

/** The limits that the readers and writers share. */
public final class FileLimits {
    /** Bounds memory; a long expert game has a few hundred. */
    private static final int MOST_CLICKS = 200_000;

    private static final int LONGEST_SIDE = 255;

    private FileLimits() {}

    public static void requireRoomForClick(int clicksSoFar, String format) {
        if (clicksSoFar == MOST_CLICKS) {
            throw new InvalidDataException(format, "the game is over the limit of 200,000 clicks");
        }
    }

    public static void requireSidesInAByte(Board board, String format) {
        if (board.width() > LONGEST_SIDE || board.height() > LONGEST_SIDE) {
            throw new InvalidDataException(
                    format, board.width() + " x " + board.height() + " is too large; the format holds sides up to 255");
        }
    }

    public static void requireSize(int length, String format) {
        if (length > SaveFiles.MAX_BYTES) {
            throw new InvalidDataException(format, "it is over the limit of 32 MB for a file");
        }
    }
}
