package dev.subsoil.dig.state;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.config.file.HasCodec;
import org.immutables.value.Value;

/** The nest of this round. */
@Value.Immutable
@HasCodec
interface AbstractNestState {
    /** Its cell. */
    Cell at();

    /** How many monsters are still inside. */
    int left();

    /** Seconds until the next is due. */
    double timer();

    /** What has become of its food. */
    FoodPhase food();
}
