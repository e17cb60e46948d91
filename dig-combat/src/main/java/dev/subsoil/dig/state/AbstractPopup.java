package dev.subsoil.dig.state;

import dev.subsoil.dig.internal.config.file.HasCodec;
import org.immutables.value.Value;

/** Points to show for a moment where they were won. */
@Value.Immutable
@HasCodec
interface AbstractPopup {
    /** A number that stays the same while it shows. */
    long id();

    /** The points. */
    long score();

    /** Cells from the left. */
    double x();

    /** Cells from the top. */
    double y();

    /** Seconds until it goes, from 1 down. */
    double timer();
}
