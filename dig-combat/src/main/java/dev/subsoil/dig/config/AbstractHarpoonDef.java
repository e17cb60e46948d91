package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import org.immutables.value.Value;

/** A weapon that hooks one enemy and finishes it in stages. An enemy left alone recovers. */
@Value.Immutable
abstract non-sealed class AbstractHarpoonDef implements WeaponDef {
    final Opaque opaque = Opaque.FIELDS;

    @Override
    public Kind kind() {
        return Kind.HARPOON;
    }

    /** Cells that it can fly. */
    public abstract double range();

    /** Cells a second that it flies. */
    public abstract double speed();

    /** The stage at which an enemy dies. The hit is stage 1. */
    public abstract int pumps();

    /** Seconds after a stage before a press can add another. An earlier press waits. */
    public abstract double pumpInterval();

    /** Seconds between stages while fire is held. */
    public abstract double holdInterval();

    /** Seconds after which a neglected enemy loses a stage. */
    public abstract double deflateSeconds();

    /** Seconds after the last stage at which the hook comes loose. */
    public abstract double releaseSeconds();

    /** Seconds that an enemy is stunned after losing its last stage. */
    public abstract double recoverSeconds();

    /** Seconds that a dead enemy stays in the state. */
    public abstract double popSeconds();
}
