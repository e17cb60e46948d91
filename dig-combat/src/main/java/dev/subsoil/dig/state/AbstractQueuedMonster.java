package dev.subsoil.dig.state;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.config.file.HasCodec;
import java.util.Optional;
import org.immutables.value.Value;

/** A monster that is about to appear. */
@Value.Immutable
@HasCodec
interface AbstractQueuedMonster {
    /** Its kind. */
    String kind();

    /** The letter that it will carry. */
    Optional<String> letter();

    /** Why it comes. */
    QueueRole role();

    /** The cell that it will come out of, if that is free. */
    Cell at();

    /** Seconds that it waits once it is first in line. */
    double delay();
}
