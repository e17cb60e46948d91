package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The items that score, with a bonus for taking a group of them in one go. */
@Value.Immutable
@HasShape
abstract class AbstractCherryDef {
    final Opaque opaque = Opaque.FIELDS;

    /** The kind of item that counts. */
    @Value.Default
    public String kind() {
        return "cherry";
    }

    /** Points for each. */
    public abstract long score();

    /** How many of one group, taken in a row, earn the bonus. */
    public abstract int streak();

    /** Points on top of those for the items. */
    public abstract long streakBonus();

    /** The most seconds from one item of a streak to the next. */
    public abstract double gapSeconds();
}
