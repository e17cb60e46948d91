package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.mines.format.MouseReplay.Mode;
import dev.subsoil.mines.internal.format.bytes.ByteReader;
import dev.subsoil.mines.internal.format.mouse.Claims;
import java.util.List;

/** The numbering of modes that EVF and RMV share. */
final class ModeNumbers {
    private static final int FIRST_RECURSIVE = 11;
    private static final List<Mode> NAMED = List.of(Mode.CLASSIC, Mode.SEEN_BEFORE, Mode.CHEAT, Mode.DENSITY);

    private ModeNumbers() {}

    /** Notes the mode of a number that has just been read, or refuses one whose rules we do not play. */
    static void read(int number, ByteReader in, Claims claims) {
        if (number >= FIRST_RECURSIVE) {
            throw in.error("mode " + number + " has other rules than ours; modes 0 to 10 can be played");
        }
        claims.mode = number < NAMED.size() ? NAMED.get(number) : Mode.VARIANT;
        claims.variant = number;
    }

    static int of(Claims claims) {
        return claims.mode == Mode.VARIANT ? claims.variant : NAMED.indexOf(claims.mode);
    }
}
