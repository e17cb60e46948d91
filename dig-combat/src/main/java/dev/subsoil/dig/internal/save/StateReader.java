package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Ground;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Reads the state from JSON. A refused value is reported and the old one kept, so that the visit can go on. */
final class StateReader extends StateVisitor {
    private static final Codec<JsonNode> RAW = Codec.of((node, at) -> node, node -> node);
    private static final Pattern MASKS = Pattern.compile("[0-9a-fA-F]{1,8}");
    private static final Pattern SERIAL = Pattern.compile("[1-9][0-9]{0,15}");

    private Fields current;
    private Place place;

    StateReader(Fields root, Place at) {
        current = root;
        place = at;
    }

    @Override
    long number(String key, long value, long min, long max, int perUnit) {
        int known = problemCount();
        double shown = perUnit == 1 ? 0 : current.get(key, Codecs.DOUBLE);
        long read = perUnit == 1 ? current.get(key, Codecs.LONG) : Math.round(shown * perUnit);
        if (read >= min && read <= max) {
            return read;
        } else if (problemCount() == known) {
            String found = perUnit == 1 ? Long.toString(read) : Words.number(shown);
            String least = Words.number((double) min / perUnit);
            place.key(key)
                    .problem(
                            min == max
                                    ? found + " contradicts the rest of the save, by which it is " + least
                                    : found + " is out of range; it must be " + least + " to "
                                            + Words.number((double) max / perUnit));
        }
        return min;
    }

    @Override
    boolean flag(String key, boolean value) {
        return current.get(key, Codecs.BOOLEAN);
    }

    @Override
    int name(String key, int index, List<String> names) {
        int known = problemCount();
        String name = current.get(key, Codecs.STRING);
        int found = names.indexOf(name);
        if (found < 0 && problemCount() == known) {
            place.key(key).problem(Words.unknown(name, "possible here", names));
        }
        return found < 0 ? index : found;
    }

    @Override
    long id(String key, long serial, String prefix) {
        return current.get(key, Codec.of((node, at) -> readId(node, at, prefix), id -> TextNode.valueOf("")));
    }

    static long readId(JsonNode node, Place at, String prefix) {
        String id = Codecs.STRING.read(node, at);
        if (id.startsWith(prefix)
                && SERIAL.matcher(id.substring(prefix.length())).matches()) {
            return Long.parseLong(id.substring(prefix.length()));
        } else if (!id.isEmpty() && node.isTextual()) {
            at.expected("an id such as \"" + prefix + "1\"", node);
        }
        return 0;
    }

    @Override
    <T> T value(String key, T value, Codec<T> codec) {
        return current.get(key, codec);
    }

    @Override
    void earth(String key, Earth earth) {
        Ground ground = earth.ground;
        List<String> rows = current.get(key, Codecs.listOf(Codecs.STRING));
        if (!require(
                rows.size() == ground.rows, key, "has " + rows.size() + " rows, but the round has " + ground.rows)) {
            return;
        }
        for (int row = 0; row < ground.rows; row++) {
            Place at = place.key(key).index(row);
            String[] cells = rows.get(row).split(" ", ground.cols + 1);
            if (cells.length != ground.cols) {
                at.problem("does not have the round's " + ground.cols + " cells");
                continue;
            }
            for (int col = 0; col < ground.cols; col++) {
                int cell = ground.cell(col, row);
                if (MASKS.matcher(cells[col]).matches()
                        && earth.couldBecome(cell, Integer.parseUnsignedInt(cells[col], 16))) {
                    earth.dig(cell, Integer.parseUnsignedInt(cells[col], 16));
                } else {
                    at.problem(Words.quote(cells[col]) + " is not what digging can make of cell " + ground.at(cell));
                }
            }
        }
    }

    @Override
    void object(String key, Runnable fields) {
        JsonNode node = current.get(key, RAW);
        within(node, node.isMissingNode() ? Place.nowhere() : place.key(key), fields);
    }

    @Override
    void absent(String key) {
        require(!current.find(key, RAW).isPresent(), key, "contradicts the rest of the save, by which it is null");
    }

    @Override
    <T> List<T> list(String key, List<T> items, int min, int max, IntFunction<T> fresh, Element<T> fields) {
        List<JsonNode> nodes = current.get(key, Codecs.listOf(RAW));
        List<T> read = new ArrayList<>();
        if (require(
                nodes.size() >= min && nodes.size() <= max,
                key,
                "has " + nodes.size() + " entries, but can have " + min + " to " + max)) {
            for (JsonNode node : nodes) {
                int index = read.size();
                within(node, place.key(key).index(index), () -> read.add(fields.visit(fresh.apply(index), index)));
            }
        }
        return read;
    }

    @Override
    boolean require(boolean holds, String key, String otherwise) {
        if (!holds) {
            place.key(key).problem(otherwise);
        }
        return holds;
    }

    private void within(JsonNode node, Place at, Runnable fields) {
        Fields outer = current;
        Place outerPlace = place;
        current = new Fields(node, at);
        place = node.isObject() ? at : Place.nowhere();
        fields.run();
        current.end();
        current = outer;
        place = outerPlace;
    }

    private int problemCount() {
        return place.problemsSoFar().size();
    }
}
