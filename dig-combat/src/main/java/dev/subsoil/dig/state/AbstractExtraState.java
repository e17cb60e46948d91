package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.ExactLong;
import java.util.List;
import org.immutables.value.Value;

/** The word so far. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = ExtraState.Builder.class)
interface AbstractExtraState {
    /** For each letter, whether it has been won. */
    List<Boolean> got();

    /** The index of the letter that a carrier would bring now. */
    int current();

    /** Seconds until that moves on. */
    double timer();

    /** The score that brings the next carrier. */
    @JsonSerialize(using = ExactLong.class)
    long nextScore();
}
