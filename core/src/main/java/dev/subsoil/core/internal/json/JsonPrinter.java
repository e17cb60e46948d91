package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.text.Characters;
import java.util.Iterator;

/** Prints a tree as the same bytes on every JVM and system, and refuses one that the reader would refuse. */
final class JsonPrinter {
    /** A container with no more values than this, its own included, stays on one line. */
    private static final int INLINE_VALUES = 9;

    private final StringBuilder out = new StringBuilder();
    private final boolean pretty;

    private JsonPrinter(boolean pretty) {
        this.pretty = pretty;
    }

    static String print(JsonNode tree, boolean pretty) {
        JsonLimits.requireValues(countValues(tree, JsonLimits.MAX_VALUES));
        JsonPrinter printer = new JsonPrinter(pretty);
        printer.value(tree, "\n");
        String text = printer.out.append(pretty ? "\n" : "").toString();
        if (text.length() > SaveFiles.MAX_BYTES / 3) {
            JsonLimits.requireSize(
                    text.chars().mapToLong(JsonPrinter::utf8Bytes).sum());
        }
        return text;
    }

    private void value(JsonNode node, String newLine) {
        if (node.isContainerNode()) {
            container(node, newLine);
        } else if (node.isTextual()) {
            text(node.textValue());
        } else if (node.isDouble()) {
            // The JDK's own digits differ between versions; Jackson's do not.
            String digits = NumberOutput.toString(node.doubleValue(), true);
            boolean whole = digits.endsWith(".0") && !digits.equals("-0.0");
            out.append(digits, 0, digits.length() - (whole ? 2 : 0));
        } else {
            out.append(node.asText());
        }
    }

    private void container(JsonNode node, String newLine) {
        boolean rows = node.isArray() && node.path(0).asText().length() > 8; // A map reads best one row a line.
        boolean broken = pretty
                && (rows || countValues(node, INLINE_VALUES) > INLINE_VALUES)
                && !node.path(0).isNumber();
        String inner = broken ? newLine + "  " : newLine;
        String gap = pretty ? " " : "";
        Iterator<String> keys = node.fieldNames();
        out.append(node.isObject() ? '{' : '[');
        String separator = broken ? inner : "";
        for (JsonNode child : node) {
            out.append(separator);
            if (keys.hasNext()) {
                key(keys.next());
                out.append(':').append(gap);
            }
            value(child, inner);
            separator = broken ? "," + inner : pretty ? ", " : ",";
        }
        out.append(broken ? newLine : "").append(node.isObject() ? '}' : ']');
    }

    /** Jackson refuses half of a surrogate pair in a key if it is escaped, so here it stays as it is. */
    private void key(String key) {
        if (key.length() > JsonLimits.MAX_KEY) {
            throw JsonLimits.valueTooLong();
        }
        JsonStringEncoder.getInstance().quoteAsString(key, out.append('"'));
        out.append('"');
    }

    /** Half of a surrogate pair is escaped, since UTF-8 has no bytes for it. */
    private void text(String text) {
        if (text.length() > JsonLimits.MAX_STRING) {
            throw JsonLimits.valueTooLong();
        }
        out.append('"');
        int from = 0;
        for (int index = 0; index < text.length(); index++) {
            if (Characters.isLoneSurrogate(text, index)) {
                JsonStringEncoder.getInstance().quoteAsString(text.substring(from, index), out);
                out.append(Characters.escape(text.charAt(index)));
                from = index + 1;
            }
        }
        JsonStringEncoder.getInstance().quoteAsString(text.substring(from), out);
        out.append('"');
        JsonLimits.requireSize(out.length());
    }

    /** A surrogate is half of a character of four bytes. */
    private static int utf8Bytes(int unit) {
        return unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate((char) unit) ? 2 : 3;
    }

    /** Stops counting once there are more than enough. */
    private static int countValues(JsonNode node, int enough) {
        int count = 1;
        for (Iterator<JsonNode> children = node.elements(); children.hasNext() && count <= enough; ) {
            count += countValues(children.next(), enough - count);
        }
        return count;
    }
}
