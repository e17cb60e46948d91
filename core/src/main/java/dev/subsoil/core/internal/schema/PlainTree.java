package dev.subsoil.core.internal.schema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Keeps a document as maps, lists, text, numbers and flags, which are equal just when their JSON is. */
public final class PlainTree extends Output {
    private final List<Object> document = new ArrayList<>();
    private final Deque<Object> containers = new ArrayDeque<>(List.of(document));
    private String key = "";

    /** JSON's {@code null}, which differs from a key that is not there. */
    public enum Null {
        VALUE
    }

    private PlainTree() {}

    public static Object of(Consumer<Output> writer) {
        PlainTree tree = new PlainTree();
        writer.accept(tree);
        return tree.document.get(0);
    }

    @Override
    public Output key(String name) {
        key = name;
        return this;
    }

    @Override
    public void text(String value) {
        add(value);
    }

    @Override
    public void number(long value) {
        add(value);
    }

    @Override
    public void number(double value) {
        add(value);
    }

    @Override
    public void flag(boolean value) {
        add(value);
    }

    @Override
    public void nothing() {
        add(Null.VALUE);
    }

    @Override
    protected void open(boolean isList) {
        Object container = isList ? new ArrayList<Object>() : new LinkedHashMap<String, Object>();
        add(container);
        containers.push(container);
    }

    @Override
    protected void close(boolean isList) {
        containers.pop();
    }

    @SuppressWarnings("unchecked") // Only open makes the containers.
    private void add(Object value) {
        if (containers.element() instanceof Map<?, ?> object) {
            ((Map<String, Object>) object).put(key, value);
        } else {
            ((List<Object>) containers.element()).add(value);
        }
    }
}
