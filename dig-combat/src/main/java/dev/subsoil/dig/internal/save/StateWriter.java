package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.dig.internal.field.Earth;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Writes the state as JSON, in cells and seconds. */
final class StateWriter extends StateVisitor {
    private final Deque<JsonNode> open = new ArrayDeque<>();

    StateWriter(ObjectNode root) {
        open.push(root);
    }

    private ObjectNode current() {
        return (ObjectNode) open.element();
    }

    @Override
    public long number(String key, long value, long min, long max, int perUnit) {
        current().set(key, perUnit == 1 ? Codecs.LONG.write(value) : DoubleNode.valueOf((double) value / perUnit));
        return value;
    }

    @Override
    public boolean flag(String key, boolean value) {
        current().put(key, value);
        return value;
    }

    @Override
    public int name(String key, int index, List<String> names) {
        current().put(key, names.get(index));
        return index;
    }

    @Override
    public String text(String key, String value) {
        current().put(key, value);
        return value;
    }

    @Override
    public void derived(String key, String value) {
        current().put(key, value);
    }

    @Override
    public long id(String key, long serial, String prefix) {
        current().put(key, serial == 0 ? "" : prefix + serial);
        return serial;
    }

    @Override
    public List<Long> ids(String key, List<Long> serials, String prefix) {
        ArrayNode list = current().putArray(key);
        for (long serial : serials) {
            list.add(prefix + serial);
        }
        return serials;
    }

    @Override
    public BitSet indexes(String key, BitSet indexes, int limit) {
        ArrayNode list = current().putArray(key);
        for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
            list.add(index);
        }
        return indexes;
    }

    @Override
    public long flags(String key, long bits, int count) {
        ArrayNode list = current().putArray(key);
        for (int i = 0; i < count; i++) {
            list.add((bits >> i & 1) != 0);
        }
        return bits;
    }

    @Override
    public void random(String key, Rng rng) {
        current().set(key, Codecs.RNG.write(rng.snapshot()));
    }

    /** One string a row, with the masks of each cell as a hex number. */
    @Override
    public void earth(String key, Earth earth) {
        ArrayNode rows = current().putArray(key);
        for (int row = 0; row < earth.grid.rows; row++) {
            StringBuilder cells = new StringBuilder();
            for (int col = 0; col < earth.grid.cols; col++) {
                cells.append(col == 0 ? "" : " ").append(Integer.toHexString(earth.masks(earth.grid.cell(col, row))));
            }
            rows.add(cells.toString());
        }
    }

    @Override
    public void enter(String key) {
        open.push(current().putObject(key));
    }

    @Override
    public int enterList(String key, int size, int min, int max) {
        open.push(current().putArray(key));
        return size;
    }

    @Override
    public void enterElement() {
        open.push(((ArrayNode) open.element()).addObject());
    }

    @Override
    public void leave() {
        open.pop();
    }

    @Override
    protected void absent(String key) {
        current().putNull(key);
    }
}
