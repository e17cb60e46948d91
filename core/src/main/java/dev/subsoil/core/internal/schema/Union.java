package dev.subsoil.core.internal.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type with several forms. In JSON each is an object whose key {@code kind} says which, or else the forms are a name
 * and an object.
 *
 * @param <T> the type
 */
public final class Union<T> implements Shape<T> {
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
    public int indexOf(T value) {
        int index = objects.size() - 1;
        while (index >= 0 && !objects.get(index).type.isInstance(value)) {
            index--;
        }
        return index;
    }

    @Override
    public void check(T value, Place at) {
        at.count(1, Shapes.LONGEST_WORD);
        int index = indexOf(value);
        if (index >= 0) {
            checkAs(objects.get(index), value, at);
        }
    }

    private static <F> void checkAs(Struct<F> form, Object value, Place at) {
        form.check(form.type.cast(value), at);
    }
}
