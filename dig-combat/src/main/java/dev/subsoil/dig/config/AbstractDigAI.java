package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** How enemies hunt, and when they turn into ghosts. */
@Value.Immutable
@HasShape
abstract class AbstractDigAI {
    final Opaque opaque = Opaque.FIELDS;

    /** The probability that a walker at a cell's centre follows the shortest tunnel to the player. */
    public abstract double chase();

    /** The level at which the meter that all enemies share lets one that is cut off become a ghost, and empties. */
    public abstract double ghostMeter();

    /** What the meter gains a second in round 1. */
    public abstract double ghostBase();

    /** What that rate gains with each later round. */
    public abstract double ghostPerRound();

    /** What that rate gains while the player is not moving. */
    public abstract double restBonus();

    /** Seconds before a ghost may land. */
    public abstract double ghostMinSeconds();

    /** Seconds after which a ghost lands even in a tunnel that does not lead to the player. */
    public abstract double ghostMaxSeconds();

    /** Seconds of play in a round before its first ghost. */
    public abstract double ghostDelay();

    /** Cells around the player in which no ghost lands. */
    @Value.Default
    public double ghostKeepAway() {
        return 1.5;
    }
}
