package dev.subsoil.dig.internal.save;

import dev.subsoil.core.Rng;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Lists all that a save would hold of a world, so that two can be compared exactly without Jackson. */
public final class StateValues extends StateVisitor {
    private final List<Object> values = new ArrayList<>();

    private StateValues() {}

    public static List<Object> of(Features features, World world) {
        StateValues visitor = new StateValues();
        // A visit assigns, and a snapshot's world is shared.
        new StateLayout(features, world.copy(), visitor).visit();
        return visitor.values;
    }

    private <T> T note(String key, T value) {
        values.add(key);
        values.add(value);
        return value;
    }

    @Override
    public long number(String key, long value, long min, long max, int perUnit) {
        return note(key, value);
    }

    @Override
    public boolean flag(String key, boolean value) {
        return note(key, value);
    }

    @Override
    public int name(String key, int index, List<String> names) {
        return note(key, index);
    }

    @Override
    public String text(String key, String value) {
        return note(key, value);
    }

    @Override
    public void derived(String key, String value) {
        note(key, value);
    }

    @Override
    public long id(String key, long serial, String prefix) {
        return note(key, serial);
    }

    @Override
    public List<Long> ids(String key, List<Long> serials, String prefix) {
        return note(key, serials);
    }

    @Override
    public BitSet indexes(String key, BitSet indexes, int limit) {
        return note(key, indexes);
    }

    @Override
    public long flags(String key, long bits, int count) {
        return note(key, bits);
    }

    @Override
    public void random(String key, Rng rng) {
        note(key, rng.snapshot());
    }

    @Override
    public void earth(String key, Earth earth) {
        for (int cell = 0; cell < earth.grid.cols * earth.grid.rows; cell++) {
            values.add(earth.masks(cell));
        }
    }

    @Override
    public void enter(String key) {
        values.add(key);
    }

    @Override
    public int enterList(String key, int size, int min, int max) {
        return note(key, size);
    }

    @Override
    public void enterElement() {}

    @Override
    public void leave() {}

    @Override
    protected void absent(String key) {}
}
