package dev.subsoil.dig.field;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.Optionals;
import java.util.Optional;
import org.immutables.value.Value;

/** Something in the field that can be picked up. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = Item.Builder.class)
interface AbstractItem {
    /** A name that no other item of this round has. */
    String id();

    /** Its kind: as the round or the bonus table names it, or else food or diamond. */
    String kind();

    /** Its cell. */
    Cell at();

    /** The streak that it belongs to. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<String> group();
}
