package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.subsoil.core.internal.Words;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Reads the keys of one object. {@link #end} then refuses each key that nobody asked for. */
public final class Fields {
    private final JsonNode node;
    private final Place at;
    private final List<String> known = new ArrayList<>();

    public Fields(JsonNode node, Place at) {
        if (!node.isObject()) {
            at.expected("an object", node);
        }
        this.node = node;
        this.at = node.isObject() ? at : Place.nowhere();
    }

    static <V> V standIn(Shape<V> shape) {
        return shape.read(MissingNode.getInstance(), Place.nowhere());
    }

    public <V> V get(String key, Shape<V> shape) {
        known.add(key);
        JsonNode value = node.get(key);
        if (value == null) {
            at.key(key).problem("is missing; it is required");
            return shape.standIn();
        }
        return shape.read(value, at.key(key));
    }

    /** Reads a key that may be absent or null. */
    public <V> Optional<V> find(String key, Shape<V> shape) {
        known.add(key);
        JsonNode value = node.get(key);
        return value == null || value.isNull() ? Optional.empty() : Optional.of(shape.read(value, at.key(key)));
    }

    public void allow(String key) {
        known.add(key);
    }

    public void end() {
        for (Iterator<String> keys = node.fieldNames(); keys.hasNext() && !at.isFull(); ) {
            String key = keys.next();
            if (!known.contains(key)) {
                at.key(key).problem(Words.unknown(key, "a key here", known));
            }
        }
    }

    /** Ends the object and hands back the value that was made from it. */
    public <T> T end(T value) {
        end();
        return value;
    }
}
