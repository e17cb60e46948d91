package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.Optionals;
import java.util.Optional;
import org.immutables.value.Value;

/** The harpoon, which starts at the player's centre. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = HarpoonState.Builder.class)
interface AbstractHarpoonState {
    /** Its activity. */
    HarpoonPhase phase();

    /** The way it was last thrown. */
    Direction direction();

    /** Cells from the player to its tip. */
    double length();

    /** The id of the enemy that it is in. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<String> target();

    /** Seconds since it gave that enemy a stage. */
    double sincePump();

    /** Seconds for which fire has been down since it went in. */
    double held();
}
