package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import java.util.List;

/** See {@link Shapes#SETTING}. */
final class Setting implements Shape<Object> {
    private static final int LONGEST_LIST = 4096;

    private final Shape<List<Object>> list = Containers.listOf(new Entry(), 0, LONGEST_LIST);

    @Override
    public Object read(JsonNode node, Place at) {
        return node.isArray() ? list.read(node, at) : ScalarReader.readScalar(node, at);
    }

    @Override
    public void write(Object value, Output out) {
        if (value instanceof List<?> entries) {
            list.write(List.copyOf(entries), out);
        } else {
            writeEntry(value, out);
        }
    }

    @Override
    public void check(Object value, Place at) {
        if (value instanceof List<?> entries) {
            list.check(List.copyOf(entries), at);
        } else {
            checkEntry(value, at);
        }
    }

    private static void writeEntry(Object value, Output out) {
        if (value instanceof Double number) {
            out.number(number);
        } else if (value instanceof Boolean flag) {
            out.flag(flag);
        } else if (value instanceof Cell cell) {
            Shapes.CELL.write(cell, out);
        } else {
            out.text((String) value);
        }
    }

    private static void checkEntry(Object value, Place at) {
        if (value instanceof Double number && (number.isNaN() || number.isInfinite())) {
            at.problem(number + " is not a finite number");
        }
    }

    private static final class Entry implements Shape<Object> {
        @Override
        public Object read(JsonNode node, Place at) {
            return node.isContainerNode() ? Shapes.CELL.read(node, at) : ScalarReader.readScalar(node, at);
        }

        @Override
        public void write(Object value, Output out) {
            writeEntry(value, out);
        }

        @Override
        public void check(Object value, Place at) {
            checkEntry(value, at);
        }
    }
}
