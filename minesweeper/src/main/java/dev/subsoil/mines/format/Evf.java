package dev.subsoil.mines.format;

import dev.subsoil.core.Objection;
import dev.subsoil.mines.internal.format.replay.EvfReader;
import dev.subsoil.mines.internal.format.replay.EvfWriter;
import java.util.EnumSet;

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

    /**
     * Writes a replay in version 4, marked as transcoded and never as official. Reading it again gives the same figures,
     * mode and false claims. Take one of this library's own replays through {@link MouseReplay#of}.
     *
     * @throws dev.subsoil.core.InvalidDataException if a side is over 255 cells, or it has over a million events
     */
    public static byte[] write(MouseReplay replay) {
        // The format calls a win fair even on a board that was seen before, since its mode tells that.
        boolean fair = EnumSet.of(Objection.RETRIED).containsAll(replay.objections());
        return EvfWriter.write(replay.played, replay.player(), fair);
    }
}
