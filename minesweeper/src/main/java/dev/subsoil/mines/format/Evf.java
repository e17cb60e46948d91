package dev.subsoil.mines.format;

import dev.subsoil.mines.internal.format.replay.EvfReader;

/** The binary EVF replay of Meta Minesweeper, versions 0 to 4. */
public final class Evf {
    private Evf() {}

    /**
     * Reads a replay and plays it out, without question marks: the format has a bit for them, but its recorder has none
     * and sets the bit either way. The checksum is not checked, since only the recorder can compute it.
     *
     * @throws dev.subsoil.core.InvalidDataException if it is malformed or cut short, of another version, or played under recursive rules
     */
    public static MouseReplay read(byte[] bytes) {
        return new MouseReplay(EvfReader.read(bytes));
    }
}
