package dev.subsoil.mines.internal.format.bytes;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;

/** The limits that the readers share. */
public final class FileLimits {
    /** Bounds memory; a long expert game has a few hundred. */
    private static final int MOST_CLICKS = 200_000;

    private FileLimits() {}

    public static void requireRoomForClick(int clicksSoFar, String format) {
        if (clicksSoFar == MOST_CLICKS) {
            throw new InvalidDataException(format, "the game is over the limit of 200,000 clicks");
        }
    }

    public static void requireSize(int length, String format) {
        if (length > SaveFiles.MAX_BYTES) {
            throw new InvalidDataException(format, "it is over the limit of 32 MB for a file");
        }
    }
}
