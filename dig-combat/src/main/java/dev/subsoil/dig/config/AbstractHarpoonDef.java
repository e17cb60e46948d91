package dev.subsoil.dig.config;

import org.immutables.value.Value;

/** A weapon that hooks one enemy and finishes it in stages. An enemy left alone recovers. */
@Value.Immutable
non-sealed interface AbstractHarpoonDef extends WeaponDef {
    @Override
    default Kind kind() {
        return Kind.HARPOON;
    }

    /** Cells that it can fly. */
    double range();

    /** Cells a second that it flies. */
    double speed();

    /** The stage at which an enemy dies. The hit is stage 1. */
    int pumps();

    /** Seconds after a stage before a press can add another. From edition 2 on, an earlier press waits. */
    double pumpInterval();

    /** Seconds between stages while fire is held. */
    double holdInterval();

    /** Seconds after which a neglected enemy loses a stage. */
    double deflateSeconds();

    /** Seconds after the last stage at which the hook comes loose. */
    double releaseSeconds();

    /** Seconds that an enemy is stunned after losing its last stage. */
    double recoverSeconds();

    /** Seconds that a dead enemy stays in the state. */
    double popSeconds();
}
