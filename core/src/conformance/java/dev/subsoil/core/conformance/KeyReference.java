package dev.subsoil.core.conformance;

import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Key;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes the Markdown tables that list every key of a config: one for each object, in the order that they are met. */
public final class KeyReference {
    private static final int LONGEST_DEFAULT = 20;

    private final Map<Class<?>, String> headings = new HashMap<>();
    private final Deque<Struct<?>> waiting = new ArrayDeque<>();
    private final StringBuilder page = new StringBuilder();

    private KeyReference() {}

    public static String tables(Struct<?> config) {
        KeyReference reference = new KeyReference();
        reference.link("", config, "");
        while (!reference.waiting.isEmpty()) {
            reference.table(reference.waiting.remove());
        }
        return reference.page.toString();
    }

    private void table(Struct<?> struct) {
        String path = headings.get(struct.type);
        page.append("\n## ")
                .append(path.isEmpty() ? "The top level" : "`" + path + "`")
                .append("\n\n");
        page.append(path.isEmpty() ? "" : Javadoc.of(struct.type) + " ")
                .append("In Java it is `" + struct.type.getSimpleName() + "`.\n\n");
        page.append("| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
        for (Key<?> key : KeySchema.keysOf(struct)) {
            String value = describe(key.shape, path.isEmpty() ? key.name : path + "." + key.name);
            page.append(String.join(
                            " | ", "| `" + key.name + "`", value, defaultOf(key), Javadoc.of(struct.type, key.name)))
                    .append(" |\n");
        }
    }

    private static String defaultOf(Key<?> key) {
        return KeySchema.defaultOf(key)
                .map(tree -> Json.compact(Json.TREE, tree))
                .map(json -> json.length() > LONGEST_DEFAULT ? "that of each key" : "`" + json + "`")
                .orElse(key.presence == Key.Presence.REQUIRED ? "required" : "none");
    }

    private String describe(Shape<?> shape, String path) {
        if (shape instanceof Struct<?> struct) {
            return link("object", struct, path);
        } else if (shape instanceof Shapes.Numeric<?> number) {
            return (number.type == Double.class ? "number" : "whole number") + bounds(number.min, number.max);
        } else if (shape instanceof Shapes.Text text) {
            return text.refersTo.isEmpty() ? "text" : "name of " + text.refersTo;
        } else if (shape instanceof Shapes.Choice<?> choice) {
            return "`" + String.join("`, `", choice.names()).replaceFirst(", (?!.*,)", " or ") + "`";
        } else if (shape instanceof Containers.ListOf<?> list) {
            String length = list.max == Integer.MAX_VALUE ? "" : count(list.min, list.max) + ": ";
            return (list.takesBareValue ? "one, or a list of " : "list of ")
                    + length
                    + describe(list.element, path + "[]");
        } else if (shape instanceof Containers.MapOf<?> map) {
            return count(0, map.max) + " by name: " + describe(map.element, path + ".NAME");
        } else if (shape instanceof Converted<?, ?> converted) {
            return describe(converted.stored, path);
        } else if (shape instanceof Union<?> union) {
            return union.names != null
                    ? describe(union.names, path) + ", or an " + describe(union.objects.get(0), path)
                    : IntStream.range(0, union.kinds.size())
                            .mapToObj(i -> link(
                                    "`" + union.kinds.get(i) + "`",
                                    union.objects.get(i),
                                    path + " (" + union.kinds.get(i) + ")"))
                            .collect(Collectors.joining(" or ", "object whose `kind` is ", ""));
        }
        return shape == Shapes.CELL
                ? "cell"
                : shape == Shapes.FLAG ? "true or false" : "number, true, false, text, or a list of those or of cells";
    }

    private String link(String text, Struct<?> struct, String path) {
        if (headings.putIfAbsent(struct.type, path) == null) {
            waiting.add(struct);
        }
        String heading = headings.get(struct.type);
        return "[" + text + "](#"
                + heading.toLowerCase(Locale.ROOT).replaceAll("[^a-z ]", "").replace(' ', '-') + ")";
    }

    private static String count(int min, int max) {
        return (min == max ? "" : min == 0 ? "up to " : min + " to ") + figure(max);
    }

    private static String bounds(double min, double max) {
        if (!KeySchema.isBound(max)) {
            return KeySchema.isBound(min) ? " from " + figure(min) : "";
        }
        return ", " + figure(min) + " to " + figure(max);
    }

    private static String figure(double value) {
        return value == Math.rint(value) ? String.format(Locale.ROOT, "%,d", (long) value) : Words.number(value);
    }
}
