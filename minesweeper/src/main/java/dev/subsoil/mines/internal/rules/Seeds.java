package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.BoardConfig;

/** Where the seed of each board comes from. */
public final class Seeds {
    private Seeds() {}

    /** Returns the config of the board that a game lays after some restarts. */
    public static BoardConfig afterRestarts(BoardConfig first, long restarts) {
        return restarts == 0
                ? first
                : first.withSeed(new Checksum().add(first.seed()).add(restarts).value());
    }
}
