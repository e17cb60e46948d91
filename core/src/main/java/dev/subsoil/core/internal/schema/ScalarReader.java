package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers, flags, text and cells as people type them. A refused one is reported, and gets a stand-in. */
final class ScalarReader {
    /** JavaScript reads whole numbers exactly only up to here. */
    static final long LARGEST_EXACT = 1L << 53;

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
        } else if (node.isDouble() && Math.abs(node.doubleValue()) > (double) LARGEST_EXACT) {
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
        if (node.isBoolean()) {
            return node.booleanValue();
        }
        String name = Shapes.normalName(node);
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
            return Cell.of(Shapes.INT.read(node.get(0), at.index(0)), Shapes.INT.read(node.get(1), at.index(1)));
        } else if (node.isObject()) {
            Fields fields = new Fields(node, at);
            return fields.end(Cell.of(fields.get("x", Shapes.INT), fields.get("y", Shapes.INT)));
        }
        at.expected("a cell such as {\"x\": 3, \"y\": 5} or [3, 5]", node);
        return Cell.of(0, 0);
    }

    static Object readScalar(JsonNode node, Place at) {
        if (node.isNumber()) {
            return readDouble(node, at);
        } else if (node.isBoolean()) {
            return node.booleanValue();
        } else if (!node.isTextual()) {
            at.expected("a number, true, false, text or a list", node);
        }
        return node.asText();
    }
}
