package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.Optionals;
import java.util.Optional;
import org.immutables.value.Value;

/** The run of scoring items that is under way. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = StreakState.Builder.class)
interface AbstractStreakState {
    /** How many it has; 0 when there is none. */
    int count();

    /** Their group. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<String> group();

    /** Seconds since the last one. */
    double since();
}
