package dev.subsoil.core.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Key;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import java.util.List;
import java.util.Optional;

/** Makes the JSON Schema of a config file from its declared keys. */
public final class KeySchema {
    private KeySchema() {}

    /**
     * Returns the schema of a file that is either a whole config or, with {@code extends}, a list of changes to one.
     *
     * @param bases the schema of the key {@code extends}
     */
    public static ObjectNode ofFile(String title, Struct<?> config, ObjectNode bases) {
        ObjectNode schema = Json.object()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", title)
                .setAll(of(config, true));
        ObjectNode properties = schema.withObjectProperty("properties");
        properties.set("$schema", type("string").put("description", "Where an editor finds this schema."));
        properties.set("extends", bases);
        ObjectNode whole = requirements(config);
        if (!whole.isEmpty()) {
            schema.putObject("if").putArray("required").add("extends");
            schema.set("else", whole);
        }
        return schema;
    }

    /** In a patch no key is required. A list is replaced whole, so what it holds is never a patch. */
    public static ObjectNode of(Shape<?> shape, boolean patch) {
        if (shape instanceof Struct<?> struct) {
            return object(struct, patch);
        } else if (shape instanceof Shapes.Numeric<?> number) {
            return number(number);
        } else if (shape instanceof Shapes.Text text) {
            return text.isName ? type("string").put("pattern", "\\S") : type("string");
        } else if (shape instanceof Shapes.Choice<?> choice) {
            return choices(choice.names());
        } else if (shape instanceof Containers.ListOf<?> list) {
            ObjectNode schema = type("array")
                    .put("minItems", list.min)
                    .put("maxItems", list.max)
                    .set("items", of(list.element, false));
            return list.takesBareValue ? anyOf(of(list.element, false), schema) : schema;
        } else if (shape instanceof Containers.MapOf<?> map) {
            return type("object")
                    .put("maxProperties", map.max)
                    .set("additionalProperties", orNull(of(map.element, patch)));
        } else if (shape instanceof Converted<?, ?> converted) {
            return of(converted.stored, patch);
        } else if (shape instanceof Union<?> union) {
            return union(union, patch);
        } else if (shape == Shapes.SETTING) {
            ObjectNode entry = anyOf(type("number"), type("boolean"), type("string"), cell());
            return anyOf(
                    type("number"),
                    type("boolean"),
                    type("string"),
                    type("array").set("items", entry));
        }
        return shape == Shapes.CELL ? cell() : type("boolean");
    }

    public static ObjectNode type(String name) {
        return Json.object().put("type", name);
    }

    public static ObjectNode anyOf(ObjectNode... forms) {
        return Json.object().set("anyOf", Json.array().addAll(List.of(forms)));
    }

    public static ObjectNode choices(List<String> names) {
        ObjectNode schema = Json.object();
        names.forEach(schema.putArray("enum")::add);
        return schema;
    }

    static <T> List<Key<?>> keysOf(Struct<T> struct) {
        return struct.keysOf(struct.blank());
    }

    static <V> Optional<JsonNode> defaultOf(Key<V> key) {
        return key.presence == Key.Presence.REQUIRED
                ? Optional.empty()
                : Optional.ofNullable(key.value).map(value -> Json.tree(out -> key.shape.write(value, out)));
    }

    /** Returns whether a bound is narrower than the type's own. */
    static boolean isBound(double bound) {
        return Math.abs(bound) < Integer.MAX_VALUE;
    }

    private static ObjectNode object(Struct<?> struct, boolean patch) {
        ObjectNode schema = type("object").put("additionalProperties", false);
        for (Key<?> key : keysOf(struct)) {
            boolean required = key.presence == Key.Presence.REQUIRED;
            ObjectNode property = required ? of(key.shape, patch) : orNull(of(key.shape, patch));
            property.put("description", Javadoc.of(struct.type, key.name));
            defaultOf(key).ifPresent(value -> property.set("default", value));
            schema.withObjectProperty("properties").set(key.name, property);
            if (required && !patch) {
                schema.withArrayProperty("required").add(key.name);
            }
        }
        return schema;
    }

    /** Returns what a whole value must have, on top of what a patch may. */
    private static ObjectNode requirements(Shape<?> shape) {
        ObjectNode schema = Json.object();
        if (shape instanceof Struct<?> struct) {
            for (Key<?> key : keysOf(struct)) {
                if (key.presence == Key.Presence.REQUIRED) {
                    schema.withArrayProperty("required").add(key.name);
                }
                ObjectNode inner = requirements(key.shape);
                if (!inner.isEmpty()) {
                    schema.withObjectProperty("properties").set(key.name, inner);
                }
            }
        } else if (shape instanceof Containers.MapOf<?> map
                && !requirements(map.element).isEmpty()) {
            schema.set("additionalProperties", requirements(map.element));
        } else if (shape instanceof Union<?> union && !union.kinds.isEmpty()) {
            schema.putArray("required").add("kind");
            union.objects.forEach(form -> schema.withArrayProperty("anyOf").add(requirements(form)));
        }
        return schema;
    }

    private static ObjectNode number(Shapes.Numeric<?> number) {
        ObjectNode schema = type(number.type == Double.class ? "number" : "integer");
        if (isBound(number.min)) {
            schema.set("minimum", bound(number.min));
        }
        if (isBound(number.max)) {
            schema.set("maximum", bound(number.max));
        }
        boolean mayBeQuoted = number.type == Long.class && !isBound(number.max);
        return mayBeQuoted ? anyOf(schema, type("string").put("pattern", "^-?[0-9]+$")) : schema;
    }

    private static JsonNode bound(double value) {
        return value == Math.rint(value) ? LongNode.valueOf((long) value) : DoubleNode.valueOf(value);
    }

    private static ObjectNode union(Union<?> union, boolean patch) {
        if (union.names != null) {
            return anyOf(of(union.names, patch), of(union.objects.get(0), patch));
        }
        ObjectNode schema = anyOf();
        for (int i = 0; i < union.kinds.size(); i++) {
            ObjectNode form = of(union.objects.get(i), patch);
            form.withObjectProperty("properties")
                    .set(
                            "kind",
                            choices(List.of(union.kinds.get(i)))
                                    .put("description", "Which " + union.noun + " this is."));
            schema.withArrayProperty("anyOf").add(form);
        }
        return schema;
    }

    private static ObjectNode cell() {
        ObjectNode object = type("object").put("additionalProperties", false);
        ObjectNode properties = object.putObject("properties");
        properties.set("x", type("integer").put("description", "The column, from 0 at the left."));
        properties.set("y", type("integer").put("description", "The row, from 0 at the top."));
        object.putArray("required").add("x").add("y");
        return anyOf(object, of(Containers.pairOf(Shapes.INT, "a cell"), false));
    }

    /** Keeps one schema where it can, since an editor then names the bound that was broken. */
    private static ObjectNode orNull(ObjectNode schema) {
        if (schema.has("anyOf")) {
            schema.withArrayProperty("anyOf").add(type("null"));
        } else if (schema.has("enum")) {
            schema.withArrayProperty("enum").addNull();
        } else {
            schema.set("type", Json.array().add(schema.get("type")).add("null"));
        }
        return schema;
    }
}
