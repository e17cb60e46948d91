package dev.subsoil.mines.format;

import dev.subsoil.mines.internal.format.replay.RawvfReader;
import dev.subsoil.mines.internal.format.replay.RawvfWriter;

/** The RAWVF text replay, revisions 3 to 6.2, which other videos are converted to and web games write. */
public final class Rawvf {
    private Rawvf() {}

    /**
     * Reads a replay and plays it out. The layout and the mouse events decide the game; its other lines are claims, or are
     * not needed.
     *
     * @throws dev.subsoil.core.InvalidDataException if it is malformed, or stops before the board is won or lost without saying that it ends
     */
    public static MouseReplay read(String text) {
        return new MouseReplay(RawvfReader.read(text));
    }

    /**
     * Writes a replay with the line {@code Converter: Subsoil}. Reading it again gives the same figures, mode and false
     * claims. Take one of this library's own replays through {@link MouseReplay#of}.
     *
     * @throws dev.subsoil.core.InvalidDataException if it has over a million events, or would be over 32 MB
     */
    public static String write(MouseReplay replay) {
        return RawvfWriter.write(replay.played, replay.player());
    }
}
