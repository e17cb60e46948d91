package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A ranged attack: the enemy halts, winds up and sends out a flame that only bedrock stops. */
@Value.Immutable
@HasShape
interface AbstractFireDef {
    /** Cells from the enemy's centre to the tip of the flame. */
    double range();

    /** Seconds of warning. */
    double windup();

    /** Seconds that the flame burns. It takes a third of them to reach its range. */
    double seconds();

    /** The least and the most seconds between attacks, before the difficulty's fireRate divides them. */
    Range interval();

    /** Whether the attack waits until the enemy faces left or right. */
    @Value.Default
    default boolean horizontalOnly() {
        return true;
    }
}
