package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.BoardConfig;
import java.security.SecureRandom;
import java.util.OptionalLong;

/** Where the seed of each board comes from. */
public final class Seeds {
    private Seeds() {}

    /** Returns a seed that nobody can foresee. It is the library's only source of real chance. */
    public static long draw() {
        return new SecureRandom().nextLong();
    }

    /** Draws a seed if a config has none. */
    public static OptionalLong drawFor(BoardConfig config) {
        return config.seed().isPresent() ? OptionalLong.empty() : OptionalLong.of(draw());
    }

    /** Returns the config of the board that a game lays after some restarts. */
    public static BoardConfig afterRestarts(BoardConfig first, long restarts) {
        return restarts == 0 || !first.seed().isPresent()
                ? first
                : first.withSeed(new Checksum()
                        .add(first.seed().getAsLong())
                        .add(restarts)
                        .value());
    }
}
