package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys of an immutable type, which is an object in JSON. One method serves for reading, writing and checking:
 *
 * <pre>{@code
 * public Door visit(Keys keys, Door door) {
 *     return door.withAt(keys.required("at", CELL, door.at()))
 *             .withWidth(keys.defaulted("width", whole(1, 9), door.width()));
 * }
 * }</pre>
 *
 * <p>A key's default is what the type's builder gives it, and its description is the Javadoc of its getter.
 *
 * @param <T> the type
 */
public abstract class Struct<T> implements Shape<T> {
    public final Class<T> type;

    /** The keys of {@link #blank}, once a writer has needed them. They are immutable, so threads may race. */
    private @Nullable List<Key<?>> defaults;

    protected Struct(Class<T> type) {
        this.type = type;
    }

    /** Returns a value with every default, and with anything at all for the required keys. Reading starts from it. */
    public abstract T blank();

    /** Shows each key in the order that it is written, and returns the value with the answers in it. */
    public abstract T visit(Keys keys, T value);

    /** Checks what concerns more than one key. It is called after each has been checked alone, even if one failed. */
    protected void relate(T value, Place at) {}

    public final List<Key<?>> keysOf(T value) {
        List<Key<?>> found = new ArrayList<>();
        visit(
                new Keys() {
                    @Override
                    protected <V> @Nullable V visit(
                            String name, Key.Presence presence, Shape<V> shape, @Nullable V held) {
                        found.add(new Key<>(name, presence, shape, held));
                        return held;
                    }
                },
                value);
        return found;
    }

    @Override
    public final T read(JsonNode node, Place at) {
        return read(new Fields(node, at));
    }

    final T read(Fields fields) {
        Keys reader = new Keys() {
            @Override
            protected <V> @Nullable V visit(String name, Key.Presence presence, Shape<V> shape, @Nullable V blank) {
                return presence == Key.Presence.REQUIRED
                        ? fields.get(name, shape)
                        : fields.find(name, shape).orElse(blank);
            }
        };
        return fields.end(visit(reader, blank()));
    }

    @Override
    public final void write(T value, Output out) {
        out.beginObject();
        visit(
                new Keys() {
                    private int index = -1;

                    @Override
                    protected <V> @Nullable V visit(
                            String name, Key.Presence presence, Shape<V> shape, @Nullable V held) {
                        index++;
                        if (held != null && !(presence == Key.Presence.WHEN_USED && held.equals(defaultAt(index)))) {
                            out.put(name, shape, held);
                        }
                        return held;
                    }
                },
                value);
        out.end();
    }

    private @Nullable Object defaultAt(int index) {
        List<Key<?>> keys = defaults;
        if (keys == null) {
            keys = List.copyOf(keysOf(blank()));
            defaults = keys;
        }
        return keys.get(index).value;
    }

    @Override
    public final void check(T value, Place at) {
        for (Key<?> key : keysOf(value)) {
            key.check(at);
        }
        relate(value, at);
    }

    public final List<String> names() {
        List<String> names = new ArrayList<>();
        for (Key<?> key : keysOf(blank())) {
            names.add(key.name);
        }
        return names;
    }
}
