package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** How the player moves. */
@Value.Immutable
@HasShape
interface AbstractPlayerDef {
    /** Where the player begins, unless a round says otherwise. */
    Cell start();

    /** Cells a second along a tunnel. */
    double speed();

    /** What the speed is multiplied by in fresh earth. */
    @Value.Default
    default double digFactor() {
        return 1;
    }

    /** Whether the player can shove pushable objects. */
    @Value.Default
    default boolean pushes() {
        return false;
    }

    /** The way the player faces at the start. */
    @Value.Default
    default Direction direction() {
        return Direction.RIGHT;
    }

    /** Cells from a cell's centre within which a turn is still made straight away, from that centre. */
    @Value.Default
    default double turnWindow() {
        return 0;
    }
}
