package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** What a generated round must hold. */
@Value.Immutable
@ViaJackson2
abstract class AbstractDigGeneration {
    final Opaque opaque = Opaque.FIELDS;

    /** Columns, 5 to 64. */
    public abstract int cols();

    /** Rows, 5 to 64, the surface among them. */
    public abstract int rows();

    /** How many there are of each kind of enemy. */
    public abstract Map<String, Integer> enemies();

    /** How many loose objects to bury. */
    public abstract int objects();

    /** Their kind. The default is "rock". */
    @Value.Default
    public String objectKind() {
        return "rock";
    }

    /** Cells in each enemy's tunnel, where there is room. The default is 3. */
    @Value.Default
    public int tunnelLength() {
        return 3;
    }

    /** Where the player begins. Without it, in the middle. */
    public abstract Optional<Cell> player();

    /** Whether the player digs down from the surface before play. The default is false. */
    @Value.Default
    public boolean intro() {
        return false;
    }

    /** How many blocks of eight items to bury. The default is 0. */
    @Value.Default
    public int clusters() {
        return 0;
    }

    /** The kind of those items. The default is "cherry". */
    @Value.Default
    public String itemKind() {
        return "cherry";
    }

    /** Whether the top row is sky. The default is true. */
    @Value.Default
    public boolean surface() {
        return true;
    }
}
