package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** What one kind of enemy can do and is worth. */
@Value.Immutable
@HasShape
abstract class AbstractEnemyKindDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Cells a second along a tunnel. At 0 it stands still. */
    public abstract double speed();

    /** Cells a second after the speed-up. Without it, 1.25 times speed. */
    public abstract Optional<Double> fastSpeed();

    /** Cells a second as a ghost. Without it, 0.4 times speed. */
    public abstract Optional<Double> ghostSpeed();

    /** Cells a second while cutting earth. Without it, 0.7 times speed. */
    public abstract Optional<Double> digSpeed();

    /** Whether it passes through earth when no tunnel leads to the player. */
    @Value.Default
    public boolean ghosts() {
        return true;
    }

    /** Its ranged attack. */
    public abstract Optional<FireDef> fire();

    /** Points for killing it with the weapon, by stratum from the top. The last entry serves for deeper ones. */
    public abstract List<Long> score();

    /** What those points are multiplied by when the harpoon came from the side. */
    @Value.Default
    public double horizontalMultiplier() {
        return 1;
    }

    /** Whether it swallows a loose object in its way. */
    @Value.Default
    public boolean eatsObjects() {
        return false;
    }

    /** Whether it shoves a pushable object in its way. */
    @Value.Default
    public boolean pushes() {
        return false;
    }

    /** Its other form. */
    public abstract Optional<TransformDef> transform();

    /** Whether it cuts its own tunnel to the player. */
    @Value.Default
    public boolean digs() {
        return false;
    }

    /** Whether it swallows the round's items as it passes. */
    @Value.Default
    public boolean eatsItems() {
        return false;
    }

    /** How much faster it gets with each round, as a fraction of its speeds in round 1. */
    @Value.Default
    public double speedPerRound() {
        return 0;
    }

    /** The multiple of its first speeds at which that growth stops. */
    @Value.Default
    public double maxSpeedScale() {
        return 1.5;
    }

    /** Whether it stops while the nest's food is at work. */
    @Value.Default
    public boolean freezable() {
        return false;
    }

    /** How many times the weapon must finish it. Each time but the last stuns it and pays nothing. A fall kills at once. */
    @Value.Default
    public int hitPoints() {
        return 1;
    }

    /** The probability that it follows the shortest tunnel to the player, in place of the config's ai.chase. */
    public abstract Optional<Double> chase();
}
