package dev.subsoil.mines.format;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;

/** The limit that every reader checks before it looks at a file. */
final class FileLimits {
    private FileLimits() {}

    static void requireSize(int length, String format) {
        if (length > SaveFiles.MAX_BYTES) {
            throw new InvalidDataException(format, "it is over the limit of 32 MB for a file");
        }
    }
}
