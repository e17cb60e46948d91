package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.Words;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A type with several forms. In JSON each is an object whose key {@code kind} says which, or else the forms are a name
 * and an object.
 *
 * @param <T> the type
 */
public final class Union<T> implements Shape<T> {
    private static final String KIND = "kind";

    public final Class<T> type;
    /** What a value is called in a message, such as "weapon". */
    public final String noun;
    /** The {@code kind} of each object; none if there is only one. */
    public final List<String> kinds;

    public final List<Struct<? extends T>> objects;
    public final @Nullable Shape<? extends T> names;

    private Union(
            Class<T> type,
            String noun,
            List<String> kinds,
            List<Struct<? extends T>> objects,
            @Nullable Shape<? extends T> names) {
        this.type = type;
        this.noun = noun;
        this.kinds = kinds;
        this.objects = objects;
        this.names = names;
    }

    public static <T> Union<T> byKind(
            Class<T> type, String noun, List<String> kinds, List<Struct<? extends T>> objects) {
        return new Union<>(type, noun, kinds, objects, null);
    }

    public static <T> Union<T> nameOrObject(Class<T> type, Shape<? extends T> names, Struct<? extends T> object) {
        return new Union<>(type, "", List.of(), List.of(object), names);
    }

    /** Returns the index of a value's form among the objects, or -1 for a name. */
    private int indexOf(T value) {
        int index = objects.size() - 1;
        while (index >= 0 && !objects.get(index).type.isInstance(value)) {
            index--;
        }
        return index;
    }

    @Override
    public T read(JsonNode node, Place at) {
        if (names != null) {
            return node.isObject() ? objects.get(0).read(node, at) : names.read(node, at);
        }
        int index = kinds.indexOf(Shapes.normalName(node.path(KIND)));
        if (index >= 0) {
            Fields fields = new Fields(node, at);
            fields.allow(KIND);
            return objects.get(index).read(fields);
        }
        String choices = '"' + String.join("\" or \"", kinds) + '"';
        if (node.has(KIND)) {
            at.key(KIND).problem(Words.unknown(node.get(KIND).asText(), "a kind of " + noun, kinds));
        } else if (node.isObject()) {
            at.problem("has no \"kind\"; it must be " + choices);
        } else {
            at.expected("a " + noun + ", which is an object whose \"kind\" is " + choices, node);
        }
        return objects.get(0).standIn();
    }

    @Override
    public void write(T value, Output out) {
        if (kinds.isEmpty()) {
            formOf(value).write(value, out);
        } else {
            out.beginObject()
                    .put(KIND, kinds.get(indexOf(value)))
                    .putAll(formOf(value), value)
                    .end();
        }
    }

    @Override
    public void check(T value, Place at) {
        formOf(value).check(value, at);
    }

    @SuppressWarnings("unchecked") // The value is of that form's type.
    private Shape<T> formOf(T value) {
        int index = indexOf(value);
        return (Shape<T>) (index < 0 ? Objects.requireNonNull(names) : objects.get(index));
    }
}
