package dev.subsoil.dig.state;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.config.file.HasCodec;
import java.util.Optional;
import org.immutables.value.Value;

/** The harpoon, which starts at the player's centre. */
@Value.Immutable
@HasCodec
interface AbstractHarpoonState {
    /** Its activity. */
    HarpoonPhase phase();

    /** The way it was last thrown. */
    Direction direction();

    /** Cells from the player to its tip. */
    double length();

    /** The id of the enemy that it is in. */
    Optional<String> target();

    /** Seconds since it gave that enemy a stage. */
    double sincePump();

    /** Seconds for which fire has been down since it went in. */
    double held();
}
