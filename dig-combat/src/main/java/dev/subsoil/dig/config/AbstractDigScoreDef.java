package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The reward for digging. */
@Value.Immutable
@HasShape
abstract class AbstractDigScoreDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Points paid each time. */
    @Value.Parameter
    public abstract long points();

    /** Cells of fresh earth from one payment to the next. */
    @Value.Parameter
    public abstract double per();
}
