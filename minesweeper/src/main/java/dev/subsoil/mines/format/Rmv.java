package dev.subsoil.mines.format;

import dev.subsoil.mines.internal.format.replay.RmvReader;

/** The binary RMV replay of Viennasweeper, versions 1 and 2. */
public final class Rmv {
    private Rmv() {}

    /**
     * Reads a replay and plays it out. Its checksum is not checked, since only the recorder can compute it.
     *
     * @throws dev.subsoil.core.InvalidDataException if it is malformed or cut short, of another version, or played under recursive rules
     */
    public static MouseReplay read(byte[] bytes) {
        return new MouseReplay(RmvReader.read(bytes));
    }
}
