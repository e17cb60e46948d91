package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.mines.format.MouseReplay.Mode;
import dev.subsoil.mines.internal.format.bytes.ByteReader;

/** The numbering of modes that EVF and RMV share. */
final class ModeNumbers {
    private static final int FIRST_RECURSIVE = 11;

    private ModeNumbers() {}

    /** Returns the mode of a number that has just been read, or refuses one whose rules we do not play. */
    static Mode of(int number, ByteReader in) {
        if (number >= FIRST_RECURSIVE) {
            throw in.error("mode " + number + " has other rules than ours; modes 0 to 10 can be played");
        }
        return switch (number) {
            case 0 -> Mode.CLASSIC;
            case 1 -> Mode.SEEN_BEFORE;
            case 2 -> Mode.CHEAT;
            case 3 -> Mode.DENSITY;
            default -> Mode.VARIANT;
        };
    }
}
