package dev.subsoil.dig.state;

import dev.subsoil.dig.internal.config.file.HasCodec;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The monsters that the food has brought so far. */
@Value.Immutable
@HasCodec
interface AbstractSummonsState {
    /** The id of the letter carrier. */
    Optional<String> alpha();

    /** The ids of the rest, dead ones too. */
    List<String> others();
}
