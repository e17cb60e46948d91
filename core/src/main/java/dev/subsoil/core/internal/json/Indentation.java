package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Tells Jackson where the lines of one document break, for a person to edit it: a small object and a list of numbers
 * stay on one line, and a map has a line for each row.
 */
final class Indentation implements PrettyPrinter {
    /** A container with no more values than this, its own included, stays on one line. */
    private static final int INLINE_VALUES = 9;

    private static final int LONGEST_WORD = 8;

    /** For each container that is still to be printed, in order, whether it has a line for each entry. */
    private final Deque<Boolean> toBreak = new ArrayDeque<>();

    private final Deque<Boolean> open = new ArrayDeque<>();
    private String newLine = "\n";

    /** Takes the document as a {@link PlainTree}. */
    Indentation(Object document) {
        plan(document);
    }

    private void plan(Object value) {
        if (value instanceof Map || value instanceof List) {
            Object first = value instanceof List<?> list && !list.isEmpty() ? list.get(0) : null;
            boolean rows = first instanceof String row && row.length() > LONGEST_WORD;
            toBreak.add((rows || count(value, INLINE_VALUES) > INLINE_VALUES) && !(first instanceof Number));
            entries(value).forEach(this::plan);
        }
    }

    /** Stops counting once there are more values than enough. */
    private static int count(Object value, int enough) {
        int count = 1;
        for (Iterator<?> entries = entries(value).iterator(); entries.hasNext() && count <= enough; ) {
            count += count(entries.next(), enough - count);
        }
        return count;
    }

    private static Collection<?> entries(Object value) {
        return value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
    }

    private void begin(char bracket, JsonGenerator out) throws IOException {
        out.writeRaw(bracket);
        open.push(toBreak.remove());
        if (open.element()) {
            newLine += "  ";
            out.writeRaw(newLine);
        }
    }

    private void end(char bracket, JsonGenerator out) throws IOException {
        if (open.pop()) {
            newLine = newLine.substring(0, newLine.length() - 2);
            out.writeRaw(newLine);
        }
        out.writeRaw(bracket);
    }

    @Override
    public void writeStartObject(JsonGenerator out) throws IOException {
        begin('{', out);
    }

    @Override
    public void writeEndObject(JsonGenerator out, int entries) throws IOException {
        end('}', out);
    }

    @Override
    public void writeStartArray(JsonGenerator out) throws IOException {
        begin('[', out);
    }

    @Override
    public void writeEndArray(JsonGenerator out, int entries) throws IOException {
        end(']', out);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
        writeArrayValueSeparator(out);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(open.element() ? "," + newLine : ", ");
    }

    @Override
    public void beforeObjectEntries(JsonGenerator out) {}

    @Override
    public void beforeArrayValues(JsonGenerator out) {}

    @Override
    public void writeRootValueSeparator(JsonGenerator out) {}
}
