package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** How the rounds after a config's last layout are generated. Each follows from the config's seed and its own number. */
@Value.Immutable
@HasShape
abstract class AbstractEndlessDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Columns of each field. */
    public abstract int cols();

    /** Rows of each field, the surface among them. */
    public abstract int rows();

    /** How many enemies wait in a round, by the key of their kind in the config's enemies. */
    public abstract Map<String, Growth> enemies();

    /** How many loose objects are buried, by the key of their kind in the config's objectKinds. */
    public abstract Map<String, Growth> objects();

    /** How many items are buried, by their kind. */
    public abstract Map<String, Growth> items();

    /** Cells in each enemy's tunnel, where there is room. */
    @Value.Default
    public int tunnelLength() {
        return 3;
    }

    /** Whether the top row is sky. */
    @Value.Default
    public boolean surface() {
        return true;
    }

    /** What wins a generated round, in place of the config's clearWhen. With none, that one holds. */
    public abstract List<ClearCondition> clearWhen();
}
