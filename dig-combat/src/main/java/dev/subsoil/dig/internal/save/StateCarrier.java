package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.world.World;

/**
 * Reads a save into a world of another config. What that config adds keeps its first value, what it drops is passed
 * over, and a figure that it bounds more tightly is brought within the bounds.
 */
final class StateCarrier extends StateReader {
    private final World old;

    StateCarrier(World old, JsonNode save, Place at) {
        super(save, new Fields(save, at), at);
        this.old = old;
    }

    @Override
    <T> T read(String key, Codec<T> codec, T unread) {
        return has(key) ? super.read(key, codec, unread) : unread;
    }

    @Override
    void end(Fields fields) {}

    @Override
    public long number(String key, long value, long min, long max, int perUnit) {
        return Math.max(min, Math.min(super.number(key, value, Long.MIN_VALUE, Long.MAX_VALUE, perUnit), max));
    }

    @Override
    public void derived(String key, String value) {}

    /** The letters are handed over by the feature itself, since the word may have changed. */
    @Override
    public long flags(String key, long bits, int count) {
        return bits;
    }

    /** Only what was dug in play is carried, so that a wall that the new map draws is there. */
    @Override
    public void earth(String key, Earth earth) {
        Earth drawn = old.level.layout.bareEarth;
        for (int cell = 0; cell < earth.grid.size(); cell++) {
            int dugInPlay = old.earth.masks(cell) & ~drawn.masks(cell);
            if (dugInPlay != 0 && !earth.grid.isBedrock(cell)) {
                earth.dig(cell, dugInPlay);
            }
        }
    }

    @Override
    protected void absent(String key) {}
}
