package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The reward for digging. */
@Value.Immutable
@HasShape
interface AbstractDigScoreDef {
    /** Points paid each time. */
    @Value.Parameter
    long points();

    /** Cells of fresh earth from one payment to the next. */
    @Value.Parameter
    double per();
}
