package dev.subsoil.mines.format;

import dev.subsoil.mines.internal.format.replay.AvfReader;

/** The binary AVF replay of Minesweeper Arbiter. */
public final class Avf {
    private Avf() {}

    /**
     * Reads a replay and plays it out. The file does not state its result, so only its time and 3BV are claims. Its
     * checksum is not checked, since only the recorder can compute it.
     *
     * @throws dev.subsoil.core.InvalidDataException if it is malformed or cut short
     */
    public static MouseReplay read(byte[] bytes) {
        return new MouseReplay(AvfReader.read(bytes));
    }
}
