package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.Optionals;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The monsters that the food has brought so far. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = SummonsState.Builder.class)
interface AbstractSummonsState {
    /** The id of the letter carrier. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<String> alpha();

    /** The ids of the rest, dead ones too. */
    List<String> others();
}
