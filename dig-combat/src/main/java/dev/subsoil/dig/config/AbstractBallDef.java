package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A weapon that ricochets diagonally along tunnels until it hits an enemy or is fetched. */
@Value.Immutable
abstract non-sealed class AbstractBallDef implements WeaponDef {
    final Opaque opaque = Opaque.FIELDS;

    @Override
    public Kind kind() {
        return Kind.BALL;
    }

    /** Cells a second along its path. */
    public abstract double speed();

    /** Seconds without the ball after a round's first kill, its second and so on. The last entry serves for later ones. */
    public abstract List<Double> recharge();

    /** Cells from an enemy's centre within which it kills. */
    public abstract double hitRadius();

    /** Cells from the player's centre within which it is caught. */
    public abstract double catchRadius();

    /** Points for any kill, in place of the enemy's own. */
    public abstract Optional<Long> score();
}
