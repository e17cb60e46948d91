package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** The items that score, with a bonus for taking a group of them in one go. */
@Value.Immutable
@HasShape
interface AbstractCherryDef {
    /** The kind of item that counts. */
    @Value.Default
    default String kind() {
        return "cherry";
    }

    /** Points for each. */
    long score();

    /** How many of one group, taken in a row, earn the bonus. */
    int streak();

    /** Points on top of those for the items. */
    long streakBonus();

    /** The most seconds from one item of a streak to the next. */
    double gapSeconds();
}
