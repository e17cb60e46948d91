package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import org.immutables.value.Value;

/** A bonus item that is earned, once a round, by making objects fall. */
@Value.Immutable
@HasShape
interface AbstractVegetableDef {
    /** How many falls earn it. */
    int afterObjects();

    /** Its cell. */
    Cell at();

    /** Seconds from the start of that fall until it shows. */
    double delay();

    /** Seconds for which it can be picked up. */
    double seconds();

    /** The item of round 1, round 2 and so on. The last entry serves for later ones. */
    List<VegetableEntry> table();
}
