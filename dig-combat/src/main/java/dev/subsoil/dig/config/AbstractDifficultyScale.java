package dev.subsoil.dig.config;

import org.immutables.value.Value;

/** Factors and caps that make any config easier or harder. */
@Value.Immutable
non-sealed interface AbstractDifficultyScale extends Difficulty {
    /** Multiplies all speeds of enemies. */
    @Value.Default
    default double enemySpeed() {
        return 1;
    }

    /** Multiplies what the ghost meter gains. */
    @Value.Default
    default double ghostRate() {
        return 1;
    }

    /** Divides the time between ranged attacks. At 0 there are none. */
    @Value.Default
    default double fireRate() {
        return 1;
    }

    /** How many of a round's listed enemies take part, or 0 for all. */
    @Value.Default
    default int maxEnemies() {
        return 0;
    }

    /** Divides the time until an enemy changes form. At 0 none does. */
    @Value.Default
    default double transformRate() {
        return 1;
    }

    /** Multiplies the time between monsters from a nest. */
    @Value.Default
    default double spawnInterval() {
        return 1;
    }

    /** How many enemies may hunt as ghosts together, or 0 for any number. */
    @Value.Default
    default int maxGhosts() {
        return 0;
    }

    /** Multiplies the probability of a chase. */
    @Value.Default
    default double aggression() {
        return 1;
    }

    @Override
    default DifficultyScale scale() {
        return (DifficultyScale) this;
    }
}
