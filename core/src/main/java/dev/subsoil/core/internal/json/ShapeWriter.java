package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Key;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Writes one value of any shape. */
final class ShapeWriter {
    /** JavaScript reads whole numbers exactly only up to here, so larger ones are written in quotes. */
    static final long LARGEST_EXACT = 1L << 53;

    private final Map<Class<?>, List<Key<?>>> defaults = new HashMap<>();

    JsonNode write(Shape<?> shape, Object value) {
        if (shape instanceof Struct<?> struct) {
            return object(struct, value, Json.object());
        } else if (shape instanceof Containers.ListOf<?> list) {
            ArrayNode json = Json.array();
            for (Object element : (List<?>) value) {
                json.add(write(list.element, element));
            }
            return json;
        } else if (shape instanceof Containers.MapOf<?> map) {
            ObjectNode json = Json.object();
            for (Map.Entry<?, ?> entry : new TreeMap<>((Map<?, ?>) value).entrySet()) {
                json.set((String) entry.getKey(), write(map.element, entry.getValue()));
            }
            return json;
        } else if (shape instanceof Containers.Maybe<?> maybe) {
            Object held = ((Optional<?>) value).orElse(null);
            return held != null
                    ? write(maybe.element, held)
                    : maybe.noneIsBlank ? TextNode.valueOf("") : NullNode.getInstance();
        } else if (shape instanceof Converted<?, ?> converted) {
            return converted(converted, value);
        } else if (shape instanceof Union<?> union && !(value instanceof Enum)) {
            return union(union, value);
        }
        return scalar(value);
    }

    private static JsonNode scalar(Object value) {
        if (value instanceof Integer number) {
            return IntNode.valueOf(number);
        } else if (value instanceof Long number) {
            boolean exact = number >= -LARGEST_EXACT && number <= LARGEST_EXACT;
            return exact ? LongNode.valueOf(number) : TextNode.valueOf(number.toString());
        } else if (value instanceof Double number) {
            return DoubleNode.valueOf(number);
        } else if (value instanceof Boolean flag) {
            return BooleanNode.valueOf(flag);
        } else if (value instanceof Cell cell) {
            return Json.object().put("x", cell.x()).put("y", cell.y());
        }
        return TextNode.valueOf(value instanceof Enum<?> choice ? Words.of(choice) : (String) value);
    }

    private <T> ObjectNode object(Struct<T> struct, Object value, ObjectNode json) {
        List<Key<?>> keys = struct.keysOf(struct.type.cast(value));
        for (int i = 0; i < keys.size(); i++) {
            Key<?> key = keys.get(i);
            if (key.value != null
                    && !(key.presence == Key.Presence.WHEN_USED
                            && key.value.equals(defaultsOf(struct).get(i).value))) {
                json.set(key.name, write(key.shape, key.value));
            }
        }
        return json;
    }

    private <T> List<Key<?>> defaultsOf(Struct<T> struct) {
        List<Key<?>> keys = defaults.get(struct.type);
        if (keys == null) {
            keys = struct.keysOf(struct.blank());
            defaults.put(struct.type, keys);
        }
        return keys;
    }

    private <T, S> JsonNode converted(Converted<T, S> converted, Object value) {
        return write(converted.stored, converted.toStored(converted.type.cast(value)));
    }

    private <T> JsonNode union(Union<T> union, Object value) {
        int index = union.indexOf(union.type.cast(value));
        ObjectNode json = union.kinds.isEmpty() ? Json.object() : Json.object().put("kind", union.kinds.get(index));
        return object(union.objects.get(index), value, json);
    }
}
