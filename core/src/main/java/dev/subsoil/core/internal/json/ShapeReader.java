package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Key;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a value of any shape. Bad data is reported to the place, and a stand-in lets reading go on. */
final class ShapeReader {
    private ShapeReader() {}

    @SuppressWarnings("unchecked") // Each shape is read as the type that it declares.
    static <T> T read(Shape<T> shape, JsonNode node, Place at) {
        return (T) value(shape, node, at);
    }

    private static Object value(Shape<?> shape, JsonNode node, Place at) {
        if (shape instanceof Struct<?> struct) {
            return object(struct, node, at);
        } else if (shape instanceof Shapes.Numeric<?> number) {
            return number(number.type, node, at);
        } else if (shape instanceof Shapes.Text) {
            return ScalarReader.readString(node, at);
        } else if (shape == Shapes.CELL) {
            return ScalarReader.readCell(node, at);
        } else if (shape == Shapes.FLAG) {
            return ScalarReader.readBoolean(node, at);
        } else if (shape == Shapes.SCALAR) {
            return scalar(node, at);
        } else if (shape instanceof Shapes.Choice<?> choice) {
            return ScalarReader.readChoice(choice.values, choice.what, node, at);
        } else if (shape instanceof Containers.ListOf<?> list) {
            return list(list, node, at);
        } else if (shape instanceof Containers.MapOf<?> map) {
            return map(map, node, at);
        } else if (shape instanceof Containers.Maybe<?> maybe) {
            boolean none = maybe.noneIsBlank ? "".equals(node.textValue()) : node.isNull();
            return none ? Optional.empty() : Optional.of(value(maybe.element, node, at));
        } else if (shape instanceof Converted<?, ?> converted) {
            return converted(converted, node, at);
        }
        return union((Union<?>) shape, node, at);
    }

    private static <T> T object(Struct<T> struct, JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        Keys reader = new Keys() {
            @Override
            protected <V> @Nullable V visit(String name, Key.Presence presence, Shape<V> shape, @Nullable V blank) {
                Codec<V> codec = new ShapeCodec<>(shape);
                return presence == Key.Presence.REQUIRED
                        ? fields.get(name, codec)
                        : fields.find(name, codec).orElse(blank);
            }
        };
        return fields.end(struct.visit(reader, struct.blank()));
    }

    private static Object number(Class<?> type, JsonNode node, Place at) {
        if (type == Double.class) {
            return ScalarReader.readDouble(node, at);
        } else if (type == Long.class) {
            return ScalarReader.readWhole(node, at, Long.MIN_VALUE, Long.MAX_VALUE);
        }
        return (int) ScalarReader.readWhole(node, at, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private static Object scalar(JsonNode node, Place at) {
        if (node.isNumber()) {
            return ScalarReader.readDouble(node, at);
        } else if (node.isBoolean()) {
            return node.booleanValue();
        } else if (!node.isTextual()) {
            at.expected("a number, true, false or text", node);
        }
        return node.asText();
    }

    private static List<?> list(Containers.ListOf<?> list, JsonNode node, Place at) {
        if (!node.isArray() && list.takesBareValue) {
            return List.of(value(list.element, node, at));
        } else if (!node.isArray() || (list.min == list.max && node.size() != list.min)) {
            at.expected(list.what, node);
            return List.of();
        }
        List<Object> values = new ArrayList<>();
        if (fits(node, list.min, list.max, at)) {
            for (int i = 0; i < node.size() && !at.isFull(); i++) {
                values.add(value(list.element, node.get(i), at.index(i)));
            }
        }
        return values;
    }

    private static Map<String, ?> map(Containers.MapOf<?> map, JsonNode node, Place at) {
        Map<String, Object> values = new TreeMap<>();
        if (!node.isObject()) {
            at.expected("an object", node);
            at.cannotBeJudged(); // Every use of one of its names would be a problem too.
        } else if (fits(node, 0, map.max, at)) {
            for (Map.Entry<String, JsonNode> entry : node.properties()) {
                if (!entry.getValue().isNull()) {
                    values.put(entry.getKey(), value(map.element, entry.getValue(), at.key(entry.getKey())));
                }
            }
        }
        return values;
    }

    /** Refuses too many entries before any memory is spent on them. */
    private static boolean fits(JsonNode node, int min, int max, Place at) {
        if (node.size() > max) {
            at.problem(Place.wrongSize(node.size(), min, max));
            at.cannotBeJudged();
        }
        return node.size() <= max;
    }

    private static <T, S> T converted(Converted<T, S> converted, JsonNode node, Place at) {
        return converted.fromStored(read(converted.stored, node, at));
    }

    private static Object union(Union<?> union, JsonNode node, Place at) {
        if (union.names != null) {
            return value(node.isObject() ? union.objects.get(0) : union.names, node, at);
        }
        int index = union.kinds.indexOf(Codecs.normalName(node.path("kind")));
        if (node instanceof ObjectNode tagged && index >= 0) {
            ObjectNode rest = Json.object().setAll(tagged);
            rest.remove("kind");
            return object(union.objects.get(index), rest, at);
        }
        String kinds = '"' + String.join("\" or \"", union.kinds) + '"';
        if (node.has("kind")) {
            at.key("kind").problem(Words.unknown(node.get("kind").asText(), "a kind of " + union.noun, union.kinds));
        } else if (node.isObject()) {
            at.problem("has no \"kind\"; it must be " + kinds);
        } else {
            at.expected("a " + union.noun + ", which is an object whose \"kind\" is " + kinds, node);
        }
        return object(union.objects.get(0), MissingNode.getInstance(), Place.nowhere());
    }
}
