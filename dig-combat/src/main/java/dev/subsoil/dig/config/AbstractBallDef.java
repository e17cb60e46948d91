package dev.subsoil.dig.config;

import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A weapon that ricochets diagonally along tunnels until it hits an enemy or is fetched. */
@Value.Immutable
non-sealed interface AbstractBallDef extends WeaponDef {
    @Override
    default Kind kind() {
        return Kind.BALL;
    }

    /** Cells a second along its path. */
    double speed();

    /** Seconds without the ball after a round's first kill, its second and so on. The last entry serves for later ones. */
    List<Double> recharge();

    /** Cells from an enemy's centre within which it kills. */
    double hitRadius();

    /** Cells from the player's centre within which it is caught. */
    double catchRadius();

    /** Points for any kill, in place of the enemy's own. */
    Optional<Long> score();
}
