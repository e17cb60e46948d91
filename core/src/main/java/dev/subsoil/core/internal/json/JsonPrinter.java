package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import java.nio.charset.StandardCharsets;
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
        JsonText.requireValues(countValues(tree));
        JsonPrinter printer = new JsonPrinter(pretty);
        printer.value(tree, "\n");
        String text = printer.out.append(pretty ? "\n" : "").toString();
        if (text.length() > SaveFiles.MAX_BYTES / 3) {
            JsonText.requireSize(text.getBytes(StandardCharsets.UTF_8).length);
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
                && (rows || countValues(node) > INLINE_VALUES)
                && !node.path(0).isNumber();
        String inner = broken ? newLine + "  " : newLine;
        String gap = pretty ? " " : "";
        Iterator<String> keys = node.fieldNames();
        out.append(node.isObject() ? '{' : '[');
        String separator = broken ? inner : "";
        for (JsonNode child : node) {
            out.append(separator);
            if (keys.hasNext()) {
                text(keys.next());
                out.append(':').append(gap);
            }
            value(child, inner);
            separator = broken ? "," + inner : pretty ? ", " : ",";
        }
        out.append(broken ? newLine : "").append(node.isObject() ? '}' : ']');
    }

    private void text(String text) {
        if (text.length() > JsonText.MAX_STRING) {
            throw new InvalidDataException("", "a string in the JSON is over the limit of 8,000,000 characters");
        }
        out.append('"');
        JsonStringEncoder.getInstance().quoteAsString(text, out);
        out.append('"');
    }

    private static int countValues(JsonNode node) {
        int count = 1;
        for (JsonNode child : node) {
            count += countValues(child);
        }
        return count;
    }
}
