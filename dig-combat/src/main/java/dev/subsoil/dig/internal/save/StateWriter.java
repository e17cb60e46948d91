package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.dig.internal.field.Earth;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Writes the state as JSON, in cells and seconds. */
final class StateWriter extends StateVisitor {
    private ObjectNode current;

    StateWriter(ObjectNode root) {
        current = root;
    }

    @Override
    long number(String key, long value, long min, long max, int perUnit) {
        current.set(key, perUnit == 1 ? Codecs.LONG.write(value) : DoubleNode.valueOf((double) value / perUnit));
        return value;
    }

    @Override
    boolean flag(String key, boolean value) {
        current.put(key, value);
        return value;
    }

    @Override
    int name(String key, int index, List<String> names) {
        current.put(key, names.get(index));
        return index;
    }

    @Override
    long id(String key, long serial, String prefix) {
        current.put(key, serial == 0 ? "" : prefix + serial);
        return serial;
    }

    @Override
    <T> T value(String key, T value, Codec<T> codec) {
        current.set(key, codec.write(value));
        return value;
    }

    /** One string a row, with the masks of each cell as a hex number. */
    @Override
    void earth(String key, Earth earth) {
        ArrayNode rows = current.putArray(key);
        for (int row = 0; row < earth.ground.rows; row++) {
            StringJoiner cells = new StringJoiner(" ");
            for (int col = 0; col < earth.ground.cols; col++) {
                cells.add(Integer.toHexString(earth.masks(earth.ground.cell(col, row))));
            }
            rows.add(cells.toString());
        }
    }

    @Override
    void object(String key, Runnable fields) {
        within(current.putObject(key), fields);
    }

    @Override
    void absent(String key) {
        current.putNull(key);
    }

    @Override
    <T> List<T> list(String key, List<T> items, int min, int max, IntFunction<T> fresh, Element<T> fields) {
        ArrayNode array = current.putArray(key);
        for (T item : items) {
            int index = array.size();
            within(array.addObject(), () -> fields.visit(item, index));
        }
        return items;
    }

    private void within(ObjectNode object, Runnable fields) {
        ObjectNode outer = current;
        current = object;
        fields.run();
        current = outer;
    }
}
