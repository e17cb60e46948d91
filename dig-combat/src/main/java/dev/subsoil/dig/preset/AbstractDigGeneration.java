package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** What a generated round must hold. */
@Value.Immutable
@ViaJackson2
interface AbstractDigGeneration {
    /** Columns, 5 to 64. */
    int cols();

    /** Rows, 5 to 64, the surface among them. */
    int rows();

    /** How many there are of each kind of enemy. */
    Map<String, Integer> enemies();

    /** How many loose objects to bury. */
    int objects();

    /** Their kind. The default is "rock". */
    @Value.Default
    default String objectKind() {
        return "rock";
    }

    /** Cells in each enemy's tunnel, where there is room. The default is 3. */
    @Value.Default
    default int tunnelLength() {
        return 3;
    }

    /** Where the player begins. Without it, in the middle. */
    Optional<Cell> player();

    /** Whether the player digs down from the surface before play. The default is false. */
    @Value.Default
    default boolean intro() {
        return false;
    }

    /** How many blocks of eight items to bury. The default is 0. */
    @Value.Default
    default int clusters() {
        return 0;
    }

    /** The kind of those items. The default is "cherry". */
    @Value.Default
    default String itemKind() {
        return "cherry";
    }

    /** Whether the top row is sky. The default is true. */
    @Value.Default
    default boolean surface() {
        return true;
    }
}
