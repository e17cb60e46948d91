package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A rare prize inside loose objects. A round has at most one. */
@Value.Immutable
@HasShape
interface AbstractDiamondDef {
    /** The probability that a broken object leaves it. */
    double chance();

    /** The earliest round that has one. */
    int fromRound();

    /** Points for picking it up. */
    long score();
}
