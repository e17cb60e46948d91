package dev.subsoil.mines.format;

import dev.subsoil.mines.internal.format.replay.MvfReader;

/** The binary MVF replay of Minesweeper Clone, of any release. */
public final class Mvf {
    private Mvf() {}

    /**
     * Reads a replay and plays it out. Its checksum is not checked, since only the recorder can compute it.
     *
     * @throws dev.subsoil.core.InvalidDataException if it is malformed or cut short
     */
    public static MouseReplay read(byte[] bytes) {
        return new MouseReplay(MvfReader.read(bytes));
    }
}
