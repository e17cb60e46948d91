package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A rare prize inside loose objects. A round has at most one. */
@Value.Immutable
@HasShape
abstract class AbstractDiamondDef {
    final Opaque opaque = Opaque.FIELDS;

    /** The probability that a broken object leaves it. */
    public abstract double chance();

    /** The earliest round that has one. */
    public abstract int fromRound();

    /** Points for picking it up. */
    public abstract long score();
}
