package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.RngState;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Codecs for scalars, collections and core's own values. Making them links no lambda, which would slow the first save. */
public final class Codecs {
    public static final Codec<Integer> INT = new ShapeCodec<>(Shapes.INT);
    public static final Codec<Long> LONG = new ShapeCodec<>(Shapes.LONG);
    public static final Codec<Double> DOUBLE = new ShapeCodec<>(Shapes.DOUBLE);
    public static final Codec<Boolean> BOOLEAN = new ShapeCodec<>(Shapes.FLAG);
    public static final Codec<String> STRING = new ShapeCodec<>(Shapes.TEXT);
    public static final Codec<Cell> CELL = new ShapeCodec<>(Shapes.CELL);
    public static final Codec<Direction> DIRECTION = new ShapeCodec<>(Shapes.DIRECTION);

    /** A 64-bit word as 16 hex digits. */
    public static final Codec<Long> HEX = new HexCodec();

    public static final Codec<RngState> RNG = new RngCodec();

    private Codecs() {}

    /** Reads an enum in any letter case. {@code what} completes "is not ...", as in "a direction". */
    public static <E extends Enum<E>> Codec<E> enumOf(E[] values, String what) {
        return new ShapeCodec<>(Shapes.choice(values, what));
    }

    /** Returns a name from a fixed set as it is written: trimmed, in lower case and with hyphens. */
    public static String normalName(JsonNode node) {
        return node.asText().trim().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }

    public static <T> Codec<List<T>> listOf(Codec<T> element) {
        return new ListCodec<>(element);
    }

    /** Reads an object with keys of the user's choice. Both ways the keys are sorted, so their order cannot matter. */
    public static <T> Codec<Map<String, T>> mapOf(Codec<T> element) {
        return new MapCodec<>(element);
    }

    public static String hex(long word) {
        String digits = Long.toHexString(word);
        return "0000000000000000".substring(digits.length()) + digits;
    }

    private record ListCodec<T>(Codec<T> element) implements Codec<List<T>> {
        @Override
        public List<T> read(JsonNode node, Place at) {
            if (!node.isArray()) {
                at.expected("a list", node);
                return List.of();
            }
            List<T> values = new ArrayList<>(node.size());
            for (int i = 0; i < node.size() && !at.isFull(); i++) {
                values.add(element.read(node.get(i), at.index(i)));
            }
            return Collections.unmodifiableList(values);
        }

        @Override
        public JsonNode write(List<T> values) {
            ArrayNode json = Json.array();
            for (T value : values) {
                json.add(element.write(value));
            }
            return json;
        }
    }

    private record MapCodec<T>(Codec<T> element) implements Codec<Map<String, T>> {
        @Override
        public Map<String, T> read(JsonNode node, Place at) {
            Map<String, T> values = new TreeMap<>();
            if (!node.isObject()) {
                at.expected("an object", node);
            }
            for (Map.Entry<String, JsonNode> entry : node.properties()) {
                if (!entry.getValue().isNull()) {
                    values.put(entry.getKey(), element.read(entry.getValue(), at.key(entry.getKey())));
                }
            }
            return values;
        }

        @Override
        public JsonNode write(Map<String, T> values) {
            ObjectNode json = Json.object();
            new TreeMap<>(values).forEach((key, value) -> json.set(key, element.write(value)));
            return json;
        }
    }

    private static final class HexCodec implements Codec<Long> {
        private static final Pattern WORD = Pattern.compile("[0-9a-fA-F]{16}");

        @Override
        public Long read(JsonNode node, Place at) {
            if (node.isTextual() && WORD.matcher(node.textValue()).matches()) {
                return Long.parseUnsignedLong(node.textValue(), 16);
            }
            at.expected("16 hex digits in double quotes", node);
            return 1L;
        }

        @Override
        public JsonNode write(Long word) {
            return TextNode.valueOf(hex(word));
        }
    }

    private static final class RngCodec implements Codec<RngState> {
        @Override
        public RngState read(JsonNode node, Place at) {
            List<Long> words = listOf(HEX).read(node, at);
            if (words.size() == 4 && words.stream().anyMatch(word -> word != 0)) {
                return new RngState(words.get(0), words.get(1), words.get(2), words.get(3));
            } else if (node.isArray()) {
                at.problem("is not a generator's state, which is four words that are not all zero");
            }
            return new RngState(1, 0, 0, 0);
        }

        @Override
        public JsonNode write(RngState state) {
            return listOf(HEX).write(List.of(state.s0(), state.s1(), state.s2(), state.s3()));
        }
    }
}
