package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigDifficulty;
import org.immutables.value.Value;

/** The options of {@link DigPresets#digDugPreset(DigDugOptions)}. */
@Value.Immutable
@ViaJackson2
abstract class AbstractDigDugOptions {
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

    /** What all chance in play follows from. The layouts do not change with it. The default is 1. */
    @Value.Default
    public long seed() {
        return 1;
    }

    /** The player's cells a second. The enemies' speeds keep in proportion. The default is 3.25. */
    @Value.Default
    public double playerSpeed() {
        return 3.25;
    }

    /** The stage at which an enemy pops, the hit being the first. The default is 4. */
    @Value.Default
    public int pumps() {
        return 4;
    }

    /** Cells that the harpoon reaches. The default is 2.75. */
    @Value.Default
    public double harpoonRange() {
        return 2.75;
    }

    /** Whether the player walks in from the surface before each round. The default is true. */
    @Value.Default
    public boolean intro() {
        return true;
    }

    /** Cells from a centre within which a turn is made straight away. The default is 0.4. */
    @Value.Default
    public double turnWindow() {
        return 0.4;
    }
}
