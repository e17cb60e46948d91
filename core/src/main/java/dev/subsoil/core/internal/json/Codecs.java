package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.RngState;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.keys.Shapes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Codecs for scalars, collections and core's own values. */
public final class Codecs {
    private static final Pattern NUMERAL = Pattern.compile("[-+]?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})?");
    private static final Pattern WORD = Pattern.compile("[0-9a-fA-F]{16}");

    public static final Codec<Integer> INT = Codec.of(
            (node, at) -> (int) readWhole(node, at, Integer.MIN_VALUE, Integer.MAX_VALUE),
            value -> JsonNodeFactory.instance.numberNode(value),
            () -> type("integer"));

    public static final Codec<Long> LONG = Codec.of(
            (node, at) -> readWhole(node, at, Long.MIN_VALUE, Long.MAX_VALUE),
            ShapeWriter::scalar,
            () -> anyOf(type("integer"), type("string").put("pattern", "^-?[0-9]+$")));

    public static final Codec<Double> DOUBLE = Codec.of(Codecs::readDouble, DoubleNode::valueOf, () -> type("number"));

    public static final Codec<Boolean> BOOLEAN =
            Codec.of(Codecs::readBoolean, BooleanNode::valueOf, () -> type("boolean"));

    public static final Codec<String> STRING = Codec.of(Codecs::readString, TextNode::valueOf, () -> type("string"));

    /** A 64-bit word as 16 hex digits. */
    public static final Codec<Long> HEX = Codec.of(Codecs::readHex, word -> TextNode.valueOf(hex(word)));

    public static final Codec<Cell> CELL =
            Codec.of(Codecs::readCell, cell -> Json.object().put("x", cell.x()).put("y", cell.y()), Codecs::cellSchema);

    public static final Codec<Direction> DIRECTION = enumOf(Direction.values(), "a direction");

    public static final Codec<RngState> RNG = Codec.of(
            Codecs::readRng, state -> listOf(HEX).write(List.of(state.s0(), state.s1(), state.s2(), state.s3())));

    private Codecs() {}

    /** Reads an enum in any letter case. {@code what} completes "is not ...", as in "a direction". */
    public static <E extends Enum<E>> Codec<E> enumOf(E[] values, String what) {
        Shapes.Choice<E> choice = Shapes.choice(values, what);
        return Codec.of(
                (node, at) -> readChoice(choice.values, what, node, at),
                ShapeWriter::scalar,
                () -> choices(choice.names()));
    }

    static <E extends Enum<?>> E readChoice(List<E> values, String what, JsonNode node, Place at) {
        List<String> names = new ArrayList<>();
        for (E value : values) {
            names.add(Words.of(value));
        }
        int index = names.indexOf(normalName(node));
        if (index < 0) {
            at.problem(Words.unknown(node.isValueNode() ? node.asText() : Place.describe(node), what, names));
        }
        return values.get(Math.max(0, index));
    }

    /** Returns a name from a fixed set as it is written: trimmed, in lower case and with hyphens. */
    public static String normalName(JsonNode node) {
        return node.asText().trim().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }

    public static <T> Codec<List<T>> listOf(Codec<T> element) {
        return Codec.of(
                (node, at) -> {
                    if (!node.isArray()) {
                        at.expected("a list", node);
                        return List.of();
                    }
                    List<T> values = new ArrayList<>(node.size());
                    for (int i = 0; i < node.size() && !at.isSilent(); i++) {
                        values.add(element.read(node.get(i), at.index(i)));
                    }
                    return Collections.unmodifiableList(values);
                },
                values -> {
                    ArrayNode json = Json.array();
                    values.forEach(value -> json.add(element.write(value)));
                    return json;
                },
                () -> type("array").set("items", element.schema()));
    }

    /** Reads an object with keys of the user's choice. Both ways the keys are sorted, so their order cannot matter. */
    public static <T> Codec<Map<String, T>> mapOf(Codec<T> element) {
        return Codec.of(
                (node, at) -> {
                    Map<String, T> values = new TreeMap<>();
                    if (!node.isObject()) {
                        at.expected("an object", node);
                        at.cannotBeJudged(); // Every use of one of its names would be a problem too.
                    }
                    for (Map.Entry<String, JsonNode> entry : node.properties()) {
                        if (!entry.getValue().isNull()) {
                            values.put(entry.getKey(), element.read(entry.getValue(), at.key(entry.getKey())));
                        }
                    }
                    return values;
                },
                values -> {
                    ObjectNode json = Json.object();
                    new TreeMap<>(values).forEach((key, value) -> json.set(key, element.write(value)));
                    return json;
                },
                () -> type("object").set("additionalProperties", anyOf(element.schema(), type("null"))));
    }

    public static String hex(long word) {
        String digits = Long.toHexString(word);
        return "0000000000000000".substring(digits.length()) + digits;
    }

    public static ObjectNode type(String name) {
        return Json.object().put("type", name);
    }

    public static ObjectNode anyOf(ObjectNode first, ObjectNode second) {
        return Json.object().set("anyOf", Json.array().add(first).add(second));
    }

    public static ObjectNode choices(Collection<String> names) {
        ObjectNode schema = Json.object();
        names.forEach(schema.putArray("enum")::add);
        return schema;
    }

    private static @Nullable BigDecimal number(JsonNode node) {
        if (node.isNumber()) {
            return Double.isFinite(node.doubleValue()) ? node.decimalValue() : null;
        }
        String text = node.isTextual() ? node.textValue().trim() : "";
        return NUMERAL.matcher(text).matches() ? new BigDecimal(text) : null;
    }

    private static long readWhole(JsonNode node, Place at, long min, long max) {
        if (node.isInt()) {
            return node.intValue();
        }
        BigDecimal number = number(node);
        if (number == null || number.stripTrailingZeros().scale() > 0) {
            at.expected("a whole number", node);
        } else if (number.compareTo(BigDecimal.valueOf(min)) < 0 || number.compareTo(BigDecimal.valueOf(max)) > 0) {
            at.expected("a whole number from " + min + " to " + max, node);
        } else if (node.isDouble() && Math.abs(node.doubleValue()) > (double) ShapeWriter.LARGEST_EXACT) {
            at.expected("exact; write so large a number with all its digits and no point", node);
        } else {
            return number.longValue();
        }
        return 1;
    }

    private static double readDouble(JsonNode node, Place at) {
        if (node.isNumber() && Double.isFinite(node.doubleValue())) {
            return node.doubleValue();
        } else if (number(node) != null) {
            return Double.parseDouble(node.textValue());
        }
        at.expected("a number such as 2.5", node);
        return 1;
    }

    private static boolean readBoolean(JsonNode node, Place at) {
        String name = normalName(node);
        if (!name.equals("true") && !name.equals("false")) {
            at.expected("true or false", node);
        }
        return name.equals("true");
    }

    private static String readString(JsonNode node, Place at) {
        if (!node.isTextual()) {
            at.expected("text in double quotes", node);
        }
        return node.asText();
    }

    private static long readHex(JsonNode node, Place at) {
        if (node.isTextual() && WORD.matcher(node.textValue()).matches()) {
            return Long.parseUnsignedLong(node.textValue(), 16);
        }
        at.expected("16 hex digits in double quotes", node);
        return 1;
    }

    private static Cell readCell(JsonNode node, Place at) {
        if (node.isArray() && node.size() == 2) {
            return Cell.of(INT.read(node.get(0), at.index(0)), INT.read(node.get(1), at.index(1)));
        } else if (node.isObject()) {
            Fields fields = new Fields(node, at);
            return fields.end(Cell.of(fields.get("x", INT), fields.get("y", INT)));
        }
        at.expected("a cell such as {\"x\": 3, \"y\": 5} or [3, 5]", node);
        return Cell.of(0, 0);
    }

    private static ObjectNode cellSchema() {
        ObjectNode object = type("object").put("additionalProperties", false);
        ObjectNode properties = object.putObject("properties");
        properties.set("x", type("integer").put("description", "The column, from 0 at the left."));
        properties.set("y", type("integer").put("description", "The row, from 0 at the top."));
        return anyOf(object, listOf(INT).schema().put("minItems", 2).put("maxItems", 2));
    }

    private static RngState readRng(JsonNode node, Place at) {
        List<Long> words = listOf(HEX).read(node, at);
        if (words.size() == 4 && words.stream().anyMatch(word -> word != 0)) {
            return new RngState(words.get(0), words.get(1), words.get(2), words.get(3));
        } else if (node.isArray()) {
            at.problem("is not a generator's state, which is four words that are not all zero");
        }
        return new RngState(1, 0, 0, 0);
    }
}
