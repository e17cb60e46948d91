package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers, flags, text, names and cells as people type them. A refused one is reported, and gets a stand-in. */
final class ScalarReader {
    private static final Pattern NUMERAL = Pattern.compile("[-+]?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})?");

    private ScalarReader() {}

    private static @Nullable BigDecimal number(JsonNode node) {
        if (node.isNumber()) {
            return Double.isFinite(node.doubleValue()) ? node.decimalValue() : null;
        }
        String text = node.isTextual() ? node.textValue().trim() : "";
        return NUMERAL.matcher(text).matches() ? new BigDecimal(text) : null;
    }

    static long readWhole(JsonNode node, Place at, long min, long max) {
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

    static double readDouble(JsonNode node, Place at) {
        if (node.isNumber() && Double.isFinite(node.doubleValue())) {
            return node.doubleValue();
        } else if (number(node) != null) {
            return Double.parseDouble(node.textValue());
        }
        at.expected("a number such as 2.5", node);
        return 1;
    }

    static boolean readBoolean(JsonNode node, Place at) {
        String name = Codecs.normalName(node);
        if (!name.equals("true") && !name.equals("false")) {
            at.expected("true or false", node);
        }
        return name.equals("true");
    }

    static String readString(JsonNode node, Place at) {
        if (!node.isTextual()) {
            at.expected("text in double quotes", node);
        }
        return node.asText();
    }

    static Cell readCell(JsonNode node, Place at) {
        if (node.isArray() && node.size() == 2) {
            return Cell.of(Codecs.INT.read(node.get(0), at.index(0)), Codecs.INT.read(node.get(1), at.index(1)));
        } else if (node.isObject()) {
            Fields fields = new Fields(node, at);
            return fields.end(Cell.of(fields.get("x", Codecs.INT), fields.get("y", Codecs.INT)));
        }
        at.expected("a cell such as {\"x\": 3, \"y\": 5} or [3, 5]", node);
        return Cell.of(0, 0);
    }

    static <E extends Enum<?>> E readChoice(List<E> values, String what, JsonNode node, Place at) {
        List<String> names = new ArrayList<>();
        for (E value : values) {
            names.add(Words.of(value));
        }
        int index = names.indexOf(Codecs.normalName(node));
        if (index < 0) {
            at.problem(Words.unknown(node.isValueNode() ? node.asText() : Place.describe(node), what, names));
        }
        return values.get(Math.max(0, index));
    }
}
