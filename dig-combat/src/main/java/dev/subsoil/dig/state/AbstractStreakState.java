package dev.subsoil.dig.state;

import dev.subsoil.dig.internal.config.file.HasCodec;
import java.util.Optional;
import org.immutables.value.Value;

/** The run of scoring items that is under way. */
@Value.Immutable
@HasCodec
interface AbstractStreakState {
    /** How many it has; 0 when there is none. */
    int count();

    /** Their group. */
    Optional<String> group();

    /** Seconds since the last one. */
    double since();
}
