package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigDifficulty;
import org.immutables.value.Value;

/** What can be changed about Saltglow without editing its config. */
@Value.Immutable
@ViaJackson2
abstract class AbstractSaltglowOptions {
    final Opaque opaque = Opaque.FIELDS;

    /** A named difficulty, or a scale of your own. The default is normal. */
    @Value.Default
    public Difficulty difficulty() {
        return DigDifficulty.NORMAL;
    }

    /** Lives at the start. The default is 3. */
    @Value.Default
    public int lives() {
        return 3;
    }

    /** The number of the first round, from 1. The default is 1. */
    @Value.Default
    public int startRound() {
        return 1;
    }

    /** What all chance in the game follows from. The default is 1. */
    @Value.Default
    public long seed() {
        return 1;
    }

    /** The player's cells a second. The creatures' speeds keep in proportion. The default is 3.6. */
    @Value.Default
    public double playerSpeed() {
        return 3.6;
    }

    /** The coats of salt that shatter a creature, the hit included. The default is 3. */
    @Value.Default
    public int pumps() {
        return 3;
    }

    /** Cells that the brine line reaches. The default is 3. */
    @Value.Default
    public double harpoonRange() {
        return 3;
    }

    /** Whether the player digs in unaided before each round. The default is true. */
    @Value.Default
    public boolean intro() {
        return true;
    }

    /** Cells from a centre within which a turn is made straight away. The default is 0.3. */
    @Value.Default
    public double turnWindow() {
        return 0.3;
    }
}
