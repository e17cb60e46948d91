package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import org.immutables.value.Value;

/** The nest of this round. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = NestState.Builder.class)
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
