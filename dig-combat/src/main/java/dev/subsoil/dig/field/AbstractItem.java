package dev.subsoil.dig.field;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.config.file.HasCodec;
import java.util.Optional;
import org.immutables.value.Value;

/** Something in the field that can be picked up. */
@Value.Immutable
@HasCodec
interface AbstractItem {
    /** A name that no other item of this round has. */
    String id();

    /** Its kind: as the round or the bonus table names it, or else food or diamond. */
    String kind();

    /** Its cell. */
    Cell at();

    /** The streak that it belongs to. */
    Optional<String> group();
}
