package dev.subsoil.web.generator;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Key;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;

/** Declares the types of configs. A config in JavaScript is what its file holds, so they come from the file's keys. */
final class ConfigTypes {
    private final Sources sources;
    private final Code code;
    private final Function<Class<?>, String> nameOf;

    ConfigTypes(Sources sources, Code code, Function<Class<?>, String> nameOf) {
        this.sources = sources;
        this.code = code;
        this.nameOf = nameOf;
    }

    String of(Shape<?> shape) {
        if (shape instanceof Struct<?> struct) {
            return object(struct, "");
        } else if (shape instanceof Union<?> union) {
            return union(union);
        } else if (shape instanceof Converted<?, ?> converted) {
            return of(converted.stored);
        } else if (shape instanceof Shapes.Choice<?> choice) {
            Class<?> type = choice.values.get(0).getDeclaringClass();
            boolean isWhole = choice.values.size() == type.getEnumConstants().length;
            return isWhole ? nameOf.apply(type) : Code.quoted(choice.names(), " | ");
        } else if (shape instanceof Containers.ListOf<?> list) {
            String element = of(list.element);
            return list.min == 2 && list.max == 2
                    ? "[" + element + ", " + element + "]"
                    : (list.takesBareValue ? element + " | " : "") + Code.arrayOf(element);
        } else if (shape instanceof Containers.MapOf<?> map) {
            return "Record<string, " + of(map.element) + ">";
        }
        return scalar(shape);
    }

    private String scalar(Shape<?> shape) {
        if (shape instanceof Shapes.Numeric<?> number) {
            return number.type == Long.class && number.max >= 0x1p63 ? "Int64" : "number";
        } else if (shape instanceof Shapes.Text) {
            return "string";
        } else if (shape == Shapes.FLAG) {
            return "boolean";
        } else if (shape == Shapes.CELL) {
            return nameOf.apply(Cell.class);
        } else if (shape == Shapes.SETTING) {
            return "number | boolean | string | (number | boolean | string | " + of(Shapes.CELL) + ")[]";
        }
        throw new IllegalStateException(shape.getClass() + " is a shape that has no type in TypeScript");
    }

    private String union(Union<?> union) {
        String name = union.type.getSimpleName();
        return code.declare(name, () -> {
            List<String> forms = new ArrayList<>();
            if (union.names != null) {
                forms.add(of(union.names));
            }
            for (int i = 0; i < union.objects.size(); i++) {
                forms.add(object(union.objects.get(i), union.kinds.isEmpty() ? "" : union.kinds.get(i)));
            }
            return Code.alias(sources.doc(sources.type(union.type)), name, String.join(" | ", forms));
        });
    }

    /** Where every key has a default, the type is the whole and an argument may be a part of it. */
    private <T> String object(Struct<T> struct, String kind) {
        String name = struct.type.getSimpleName();
        TypeElement type = sources.type(struct.type);
        Set<String> alwaysThere = Api.ALWAYS_THERE.getOrDefault(name, Set.of());
        code.declare(name, () -> {
            StringBuilder properties = new StringBuilder();
            if (!kind.isEmpty()) {
                properties.append(Code.property("", "kind", false, '"' + kind + '"'));
            }
            for (Key<?> key : struct.keysOf(struct.blank())) {
                boolean isThere = key.presence == Key.Presence.REQUIRED
                        || alwaysThere.contains(key.name)
                        || Api.WHOLE_OR_PARTIAL.contains(name);
                boolean takesNull = Api.NULL_FOR_NONE.contains(name + "." + key.name);
                String doc = sources.accessor(type, key.name)
                        .map(accessor -> sources.doc(accessor, type))
                        .orElse("");
                properties.append(Code.property(
                        doc + defaultOf(key), key.name, !isThere, of(key.shape) + (takesNull ? " | null" : "")));
            }
            return Code.object(sources.doc(type), name, properties);
        });
        return Api.WHOLE_OR_PARTIAL.contains(name) ? "Partial<" + name + ">" : name;
    }

    private static String defaultOf(Key<?> key) {
        boolean isScalar = key.value instanceof Number || key.value instanceof Boolean;
        return key.presence != Key.Presence.REQUIRED && isScalar ? " The default is " + written(key) + "." : "";
    }

    private static <V> String written(Key<V> key) {
        return Json.compact(key.shape, Objects.requireNonNull(key.value));
    }
}
