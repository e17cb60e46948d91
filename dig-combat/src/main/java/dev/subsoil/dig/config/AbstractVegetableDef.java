package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import org.immutables.value.Value;

/** A bonus item that is earned, once a round, by making objects fall. */
@Value.Immutable
@HasShape
abstract class AbstractVegetableDef {
    final Opaque opaque = Opaque.FIELDS;

    /** How many falls earn it. */
    public abstract int afterObjects();

    /** Its cell. */
    public abstract Cell at();

    /** Seconds from the start of that fall until it shows. */
    public abstract double delay();

    /** Seconds for which it can be picked up. */
    public abstract double seconds();

    /** The item of round 1, round 2 and so on. The last entry serves for later ones. */
    public abstract List<VegetableEntry> table();
}
