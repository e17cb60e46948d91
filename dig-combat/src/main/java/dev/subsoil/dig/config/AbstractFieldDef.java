package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** How finely the earth is modelled, and how maps are read, in every round. */
@Value.Immutable
@HasShape
abstract class AbstractFieldDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Sub-cells along each side of a cell. */
    @Value.Default
    public int subdivisions() {
        return 8;
    }

    /** The width of a tunnel as a fraction of a cell. It is rounded to leave a wall of whole sub-cells, at least one, on each side. */
    @Value.Default
    public double tunnelWidth() {
        return 0.75;
    }

    /** The top row of each layer of earth, in rising order. With none, all earth is one layer. */
    public abstract List<Integer> strata();

    /** Map characters and their terrain, on top of # for earth, . for tunnel, ~ for sky and X for bedrock. */
    public abstract Map<String, Terrain> legend();

    /** Map characters that stand for the player, an enemy, an object, an item, a nest or a gate. */
    public abstract Map<String, SymbolDef> symbols();
}
