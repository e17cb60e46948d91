package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A ranged attack: the enemy halts, winds up and sends out a flame that only bedrock stops. */
@Value.Immutable
@HasShape
abstract class AbstractFireDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Cells from the enemy's centre to the tip of the flame. */
    public abstract double range();

    /** Seconds of warning. */
    public abstract double windup();

    /** Seconds that the flame burns. It takes a third of them to reach its range. */
    public abstract double seconds();

    /** The least and the most seconds between attacks, before the difficulty's fireRate divides them. */
    public abstract Range interval();

    /** Whether the attack waits until the enemy faces left or right. */
    @Value.Default
    public boolean horizontalOnly() {
        return true;
    }
}
