package dev.subsoil.mines.format;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;

/** The limits that the readers share. */
final class FileLimits {
    /** Bounds memory; a long expert game has a few hundred. */
    private static final int MOST_CLICKS = 200_000;

    private FileLimits() {}

    static void requireRoomForClick(int clicksSoFar, String format) {
        if (clicksSoFar == MOST_CLICKS) {
            throw new InvalidDataException(format, "the game is over the limit of 200,000 clicks");
        }
    }

    static void requireSize(int length, String format) {
        if (length > SaveFiles.MAX_BYTES) {
            throw new InvalidDataException(format, "it is over the limit of 32 MB for a file");
        }
    }
}
