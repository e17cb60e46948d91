package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** How the player moves. */
@Value.Immutable
@HasShape
abstract class AbstractPlayerDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Where the player begins, unless a round says otherwise. */
    public abstract Cell start();

    /** Cells a second along a tunnel. */
    public abstract double speed();

    /** What the speed is multiplied by in fresh earth. */
    @Value.Default
    public double digFactor() {
        return 1;
    }

    /** Whether the player can shove pushable objects. */
    @Value.Default
    public boolean pushes() {
        return false;
    }

    /** The way the player faces at the start. */
    @Value.Default
    public Direction direction() {
        return Direction.RIGHT;
    }

    /** Cells from a cell's centre within which a turn is still made straight away, from that centre. */
    @Value.Default
    public double turnWindow() {
        return 0;
    }
}
