package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import org.immutables.value.Value;

/** Factors and caps that make any config easier or harder. */
@Value.Immutable
abstract non-sealed class AbstractDifficultyScale implements Difficulty {
    final Opaque opaque = Opaque.FIELDS;

    /** Multiplies all speeds of enemies. */
    @Value.Default
    public double enemySpeed() {
        return 1;
    }

    /** Multiplies what the ghost meter gains. */
    @Value.Default
    public double ghostRate() {
        return 1;
    }

    /** Divides the time between ranged attacks. At 0 there are none. */
    @Value.Default
    public double fireRate() {
        return 1;
    }

    /** How many of a round's listed enemies take part, or 0 for all. */
    @Value.Default
    public int maxEnemies() {
        return 0;
    }

    /** Divides the time until an enemy changes form. At 0 none does. */
    @Value.Default
    public double transformRate() {
        return 1;
    }

    /** Multiplies the time between monsters from a nest. */
    @Value.Default
    public double spawnInterval() {
        return 1;
    }

    /** How many enemies may hunt as ghosts together, or 0 for any number. */
    @Value.Default
    public int maxGhosts() {
        return 0;
    }

    /** Multiplies the probability of a chase. */
    @Value.Default
    public double aggression() {
        return 1;
    }

    @Override
    public DifficultyScale scale() {
        return (DifficultyScale) this;
    }
}
