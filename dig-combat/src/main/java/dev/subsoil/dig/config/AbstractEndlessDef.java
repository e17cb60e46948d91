package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** How the rounds after a config's last layout are generated. Each follows from the config's seed and its own number. */
@Value.Immutable
@HasShape
interface AbstractEndlessDef {
    /** Columns of each field. */
    int cols();

    /** Rows of each field, the surface among them. */
    int rows();

    /** How many enemies wait in a round, by the key of their kind in the config's enemies. */
    Map<String, Growth> enemies();

    /** How many loose objects are buried, by the key of their kind in the config's objectKinds. */
    Map<String, Growth> objects();

    /** How many items are buried, by their kind. */
    Map<String, Growth> items();

    /** Cells in each enemy's tunnel, where there is room. */
    @Value.Default
    default int tunnelLength() {
        return 3;
    }

    /** Whether the top row is sky. */
    @Value.Default
    default boolean surface() {
        return true;
    }

    /** What wins a generated round, in place of the config's clearWhen. With none, that one holds. */
    List<ClearCondition> clearWhen();
}
