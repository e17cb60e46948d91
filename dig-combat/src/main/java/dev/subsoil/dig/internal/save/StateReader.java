package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.RngState;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Hex;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.world.Chance;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the state from JSON. A refused value is reported and the old one kept, so that the visit can go on. */
class StateReader extends StateVisitor {
    private static final Pattern MASKS = Pattern.compile("[0-9a-fA-F]{1,8}");
    private static final Pattern SERIAL = Pattern.compile("[1-9][0-9]{0,15}");

    /** An object that is being read, or a list within it. */
    private static final class Frame {
        final JsonNode node;
        final Place place;
        final @Nullable Fields fields;
        int next;

        Frame(JsonNode node, Place place, @Nullable Fields fields) {
            this.node = node;
            this.place = place;
            this.fields = fields;
        }
    }

    private final Deque<Frame> open = new ArrayDeque<>();
    private final Place root;
    /** Whether a tunnel that the map draws may have been filled. */
    boolean refills;

    StateReader(JsonNode save, Fields fields, Place at) {
        root = at;
        open.push(new Frame(save, at, fields));
    }

    /** Reads a key of the present object. What the world has for it is given too, for a reader that can do without. */
    <T> T read(String key, Shape<T> shape, T unread) {
        return Objects.requireNonNull(open.element().fields).get(key, shape);
    }

    final boolean has(String key) {
        return open.element().node.hasNonNull(key);
    }

    /** Refuses the keys of an object that nobody asked for. */
    void end(Fields fields) {
        fields.end();
    }

    private Place at(String key) {
        return open.element().place.key(key);
    }

    @Override
    public final boolean isReading() {
        return true;
    }

    @Override
    public final boolean isPresent(String key, boolean inWorld) {
        return has(key);
    }

    @Override
    public final boolean hasGivenUp() {
        return root.isFull();
    }

    @Override
    public long number(String key, long value, long min, long max, int perUnit) {
        int known = problemCount();
        double shown = perUnit == 1 ? 0 : read(key, Shapes.DOUBLE, (double) value / perUnit);
        long read = perUnit == 1 ? read(key, Shapes.LONG, value) : Math.round(shown * perUnit);
        if (read >= min && read <= max) {
            return read;
        } else if (problemCount() == known) {
            String found = perUnit == 1 ? Long.toString(read) : Words.number(shown);
            String least = Words.number((double) min / perUnit);
            at(key).problem(
                            min == max
                                    ? found + " contradicts the rest of the save, by which it is " + least
                                    : found + " is out of range; it must be " + least + " to "
                                            + Words.number((double) max / perUnit));
        }
        return min;
    }

    @Override
    public boolean flag(String key, boolean value) {
        return read(key, Shapes.FLAG, value);
    }

    @Override
    public int name(String key, int index, List<String> names) {
        int known = problemCount();
        String name = read(key, Shapes.TEXT, names.get(index));
        int found = names.indexOf(name);
        if (found < 0 && problemCount() == known) {
            at(key).problem(Words.unknown(name, "possible here", names));
        }
        return found < 0 ? index : found;
    }

    @Override
    public String text(String key, String value) {
        return read(key, Shapes.TEXT, value);
    }

    @Override
    public void derived(String key, String value) {
        name(key, 0, List.of(value));
    }

    @Override
    public long id(String key, long serial, String prefix) {
        return read(key, idShape(prefix), serial);
    }

    @Override
    public List<Long> ids(String key, List<Long> serials, String prefix) {
        return read(key, Containers.listOf(idShape(prefix)), serials);
    }

    private static Shape<Long> idShape(String prefix) {
        return Shape.of((node, at) -> readId(node, at, prefix), (serial, out) -> out.text(prefix + serial));
    }

    private static long readId(JsonNode node, Place at, String prefix) {
        String id = Shapes.TEXT.read(node, at);
        if (id.startsWith(prefix)
                && SERIAL.matcher(id.substring(prefix.length())).matches()) {
            return Long.parseLong(id.substring(prefix.length()));
        } else if (!id.isEmpty() && node.isTextual()) {
            at.expected("an id such as \"" + prefix + "1\"", node);
        }
        return 0;
    }

    @Override
    public BitSet indexes(String key, BitSet indexes, int limit) {
        BitSet read = new BitSet();
        for (int index : read(key, Containers.listOf(Shapes.INT), List.of())) {
            if (require(
                    index >= 0 && index < limit && !read.get(index),
                    key,
                    "names an item twice, or one that the round lacks")) {
                read.set(index);
            }
        }
        return read;
    }

    @Override
    public long flags(String key, long bits, int count) {
        List<Boolean> flags = read(key, Containers.listOf(Shapes.FLAG), List.of());
        long read = 0;
        if (require(flags.size() == count, key, "has " + flags.size() + " entries, but must have " + count)) {
            for (int i = 0; i < count; i++) {
                read |= flags.get(i) ? 1L << i : 0;
            }
        }
        return read;
    }

    @Override
    public void table(String key, long[] values, int perLine) {
        List<String> lines = read(key, Containers.listOf(Shapes.TEXT), List.of());
        int expected = values.length / perLine;
        if (!require(lines.size() == expected, key, "has " + lines.size() + " lines, but must have " + expected)) {
            return;
        }
        for (int line = 0; line < expected; line++) {
            String[] numbers = lines.get(line).split(" ", perLine + 1);
            if (numbers.length != perLine) {
                at(key).index(line).problem("does not have " + perLine + " numbers");
                return;
            }
            for (int i = 0; i < perLine; i++) {
                try {
                    values[line * perLine + i] = Long.parseLong(numbers[i]);
                } catch (NumberFormatException e) {
                    at(key).index(line).problem(Words.quote(numbers[i]) + " is not a whole number");
                    return;
                }
            }
        }
    }

    @Override
    public final void expectRefills() {
        refills = true;
    }

    @Override
    public void random(String key, Xoshiro rng) {
        RngState state = read(key, Hex.RNG, Chance.stateOf(rng));
        rng.setTo(new Xoshiro(state.s0(), state.s1(), state.s2(), state.s3()));
    }

    @Override
    public void earth(String key, Earth earth) {
        Grid grid = earth.grid;
        List<String> rows = read(key, Containers.listOf(Shapes.TEXT), List.of());
        if (!require(rows.size() == grid.rows, key, "has " + rows.size() + " rows, but the round has " + grid.rows)) {
            return;
        }
        for (int row = 0; row < grid.rows; row++) {
            Place at = at(key).index(row);
            String[] cells = rows.get(row).split(" ", grid.cols + 1);
            if (cells.length != grid.cols) {
                at.problem("does not have the round's " + grid.cols + " cells");
                continue;
            }
            for (int col = 0; col < grid.cols; col++) {
                int cell = grid.cell(col, row);
                if (refills && earth.masks(cell) != 0 && grid.drawn(cell) != Terrain.SKY) {
                    earth.fill(cell);
                }
                if (MASKS.matcher(cells[col]).matches()
                        && earth.couldBecome(cell, Integer.parseUnsignedInt(cells[col], 16))) {
                    earth.dig(cell, Integer.parseUnsignedInt(cells[col], 16));
                } else {
                    at.problem(Words.quote(cells[col]) + " is not what digging can make of cell " + grid.at(cell));
                }
            }
        }
    }

    @Override
    public void enter(String key) {
        JsonNode node = read(key, Json.TREE, Json.object());
        push(node, node.isMissingNode() ? Place.nowhere() : at(key));
    }

    @Override
    public int enterList(String key, int size, int min, int max) {
        int count = read(key, Containers.listOf(Json.TREE), List.of()).size();
        boolean fits = count >= min && count <= max;
        if (!fits) {
            at(key).problem("has " + count + " entries, but can have " + min + " to " + max);
        }
        open.push(new Frame(open.element().node.path(key), at(key), null));
        return fits ? count : 0;
    }

    @Override
    public void enterElement() {
        Frame list = open.element();
        push(list.node.path(list.next), list.place.index(list.next++));
    }

    private void push(JsonNode node, Place at) {
        open.push(new Frame(node, node.isObject() ? at : Place.nowhere(), new Fields(node, at)));
    }

    @Override
    public void leave() {
        Fields fields = open.pop().fields;
        if (fields != null) {
            end(fields);
        }
    }

    @Override
    protected void absent(String key) {
        Objects.requireNonNull(open.element().fields).allow(key);
        require(!has(key), key, "contradicts the rest of the save, by which it is null");
    }

    @Override
    public boolean require(boolean holds, String key, String otherwise) {
        if (!holds) {
            at(key).problem(otherwise);
        }
        return holds;
    }

    private int problemCount() {
        return root.problemsSoFar().size();
    }
}
