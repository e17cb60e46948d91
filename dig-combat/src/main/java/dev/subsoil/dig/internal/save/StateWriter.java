package dev.subsoil.dig.internal.save;

import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.core.internal.schema.Hex;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.world.Chance;
import java.util.BitSet;
import java.util.List;

/** Writes the state in cells and seconds. */
final class StateWriter extends StateVisitor {
    private final Output out;

    StateWriter(Output out) {
        this.out = out;
    }

    @Override
    public long number(String key, long value, long min, long max, int perUnit) {
        if (perUnit == 1) {
            out.put(key, value);
        } else {
            out.key(key).number((double) value / perUnit);
        }
        return value;
    }

    @Override
    public boolean flag(String key, boolean value) {
        out.put(key, value);
        return value;
    }

    @Override
    public int name(String key, int index, List<String> names) {
        out.put(key, names.get(index));
        return index;
    }

    @Override
    public String text(String key, String value) {
        out.put(key, value);
        return value;
    }

    @Override
    public void derived(String key, String value) {
        out.put(key, value);
    }

    @Override
    public long id(String key, long serial, String prefix) {
        out.put(key, serial == 0 ? "" : prefix + serial);
        return serial;
    }

    @Override
    public List<Long> ids(String key, List<Long> serials, String prefix) {
        out.key(key).beginList();
        for (long serial : serials) {
            out.text(prefix + serial);
        }
        out.end();
        return serials;
    }

    @Override
    public BitSet indexes(String key, BitSet indexes, int limit) {
        out.key(key).beginList();
        for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
            out.exactNumber(index);
        }
        out.end();
        return indexes;
    }

    @Override
    public long flags(String key, long bits, int count) {
        out.key(key).beginList();
        for (int i = 0; i < count; i++) {
            out.flag((bits >> i & 1) != 0);
        }
        out.end();
        return bits;
    }

    @Override
    public void table(String key, long[] values, int perLine) {
        out.key(key).beginList();
        StringBuilder line = new StringBuilder();
        for (int from = 0; from < values.length; from += perLine) {
            line.setLength(0);
            for (int i = from; i < from + perLine; i++) {
                line.append(i == from ? "" : " ").append(values[i]);
            }
            out.text(line.toString());
        }
        out.end();
    }

    @Override
    public void random(String key, Xoshiro rng) {
        out.put(key, Hex.RNG, Chance.stateOf(rng));
    }

    /** One string a row, with the masks of each cell as a hex number. */
    @Override
    public void earth(String key, Earth earth) {
        out.key(key).beginList();
        StringBuilder cells = new StringBuilder();
        for (int row = 0; row < earth.grid.rows; row++) {
            cells.setLength(0);
            for (int col = 0; col < earth.grid.cols; col++) {
                int masks = earth.masks(earth.grid.cell(col, row));
                cells.append(masks == 0 ? "0" : Integer.toHexString(masks)).append(' ');
            }
            out.text(cells.substring(0, cells.length() - 1));
        }
        out.end();
    }

    @Override
    public void enter(String key) {
        out.key(key).beginObject();
    }

    @Override
    public int enterList(String key, int size, int min, int max) {
        out.key(key).beginList();
        return size;
    }

    @Override
    public void enterElement() {
        out.beginObject();
    }

    @Override
    public void leave() {
        out.end();
    }

    @Override
    protected void absent(String key) {
        out.key(key).nothing();
    }
}
