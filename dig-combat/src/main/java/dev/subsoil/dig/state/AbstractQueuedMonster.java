package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.Optionals;
import java.util.Optional;
import org.immutables.value.Value;

/** A monster that is about to appear. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = QueuedMonster.Builder.class)
interface AbstractQueuedMonster {
    /** Its kind. */
    String kind();

    /** The letter that it will carry. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<String> letter();

    /** Why it comes. */
    QueueRole role();

    /** The cell that it will come out of, if that is free. */
    Cell at();

    /** Seconds that it waits once it is first in line. */
    double delay();
}
