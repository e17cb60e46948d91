package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.world.World;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save into a world of another config. What that config adds keeps its first value, what it drops is passed
 * over, and a figure that is past one of its bounds is a problem.
 */
final class StateCarrier extends StateReader {
    /** These only count towards something, so it harms nobody to bring them within a tighter bound. */
    private static final Map<String, String> HARMLESS = Map.of(
            "digCredit",
            "some of the digging that had not been paid yet",
            "lead",
            "the lead from a cut corner",
            "returnIn",
            "some of the wait to come back",
            "current",
            "the letter on offer");

    private final World old;
    private final List<String> dropped;

    private StateCarrier(World old, JsonNode save, Place at, List<String> dropped) {
        super(save, new Fields(save, at), at);
        this.old = old;
        this.dropped = dropped;
    }

    /** Fills an empty world, and returns the first thing that does not fit it, or null. */
    static @Nullable String carry(
            Features oldFeatures, World old, Features features, World world, List<String> dropped) {
        ObjectNode save = (ObjectNode) Worlds.write(oldFeatures, old);
        // A wall that was opened in play may since have left the map.
        for (Iterator<JsonNode> opened = save.path("opened").iterator(); opened.hasNext(); ) {
            JsonNode cell = opened.next();
            if (!world.grid()
                    .isBedrock(world.grid()
                            .cell(cell.path("x").asInt(), cell.path("y").asInt()))) {
                opened.remove();
            }
        }
        Problems problems = new Problems();
        Place at = Place.root(problems);
        Worlds.fill(features, world, new StateCarrier(old, save, at, dropped), at);
        return problems.isEmpty() ? null : problems.list().get(0).toString();
    }

    @Override
    <T> T read(String key, Shape<T> shape, T unread) {
        return has(key) ? super.read(key, shape, unread) : unread;
    }

    @Override
    void end(Fields fields) {}

    @Override
    public long number(String key, long value, long min, long max, int perUnit) {
        String harmless = HARMLESS.get(key);
        long read = super.number(key, value, min, harmless == null ? max : Long.MAX_VALUE, perUnit);
        if (read > max && harmless != null) {
            dropped.add(harmless);
        }
        return Math.min(read, max);
    }

    @Override
    public void derived(String key, long value, int perUnit) {}

    @Override
    public void derived(String key, String value) {}

    /** The letters are handed over by the feature itself, since the word may have changed. */
    @Override
    public long flags(String key, long bits, int count) {
        return bits;
    }

    /** The rules hand their tables over themselves, since a length may have changed. */
    @Override
    public void table(String key, long[] values, int perLine) {}

    /** Only what was dug or filled in play is carried, so that a wall that the new map draws is there. */
    @Override
    public void earth(String key, Earth earth) {
        Earth drawn = old.level.layout.bareEarth;
        for (int cell = 0; cell < earth.grid.size(); cell++) {
            int dugInPlay = old.earth.masks(cell) & ~drawn.masks(cell);
            boolean filledInPlay = (drawn.masks(cell) & ~old.earth.masks(cell)) != 0;
            if (refills && filledInPlay && earth.grid.drawn(cell) != Terrain.SKY) {
                earth.fill(cell);
                dugInPlay = old.earth.masks(cell);
            }
            if (dugInPlay != 0 && !earth.grid.isBedrock(cell)) {
                earth.dig(cell, dugInPlay);
            }
        }
    }

    @Override
    protected void absent(String key) {}
}
