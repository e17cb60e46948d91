package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.ExactLong;
import org.immutables.value.Value;

/** The bonus item of this round. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = VegetableState.Builder.class)
interface AbstractVegetableState {
    /** How far it has come. */
    VegetablePhase phase();

    /** Its name; empty in a game that has none. */
    String kind();

    /** Its points. */
    @JsonSerialize(using = ExactLong.class)
    long score();

    /** Seconds until it shows, or until it goes. */
    double timer();
}
