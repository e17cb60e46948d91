package dev.subsoil.core.internal.schema;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes one document, value by value. It is printed by Jackson, kept as a {@link PlainTree} or only {@linkplain Measure
 * measured}, and the last two need no Jackson.
 */
public abstract class Output {
    private static final long OBJECT = 0;
    private static final long LIST = 1;
    private static final long INLINED = 2;

    /** Two bits for the kind of each open container, the innermost lowest. */
    private long open;

    private boolean inlining;
    private @Nullable Object writtenOnce;

    protected Output() {}

    public abstract Output key(String name);

    public abstract void text(String value);

    public abstract void number(long value);

    public abstract void number(double value);

    public abstract void flag(boolean value);

    /** Writes {@code null}. */
    public abstract void nothing();

    protected abstract void open(boolean isList);

    protected abstract void close(boolean isList);

    public final Output beginObject() {
        open = open << 2 | (inlining ? INLINED : OBJECT);
        if (!inlining) {
            open(false);
        }
        inlining = false;
        return this;
    }

    public final Output beginList() {
        open = open << 2 | LIST;
        open(true);
        return this;
    }

    /** Ends the innermost object or list. */
    public final void end() {
        long kind = open & 3;
        open >>>= 2;
        if (kind != INLINED) {
            close(kind == LIST);
        }
    }

    public final <V> Output put(String key, Shape<V> shape, V value) {
        shape.write(value, key(key));
        return this;
    }

    public final Output put(String key, String value) {
        key(key).text(value);
        return this;
    }

    public final Output put(String key, long value) {
        key(key).exactNumber(value);
        return this;
    }

    public final Output put(String key, boolean value) {
        key(key).flag(value);
        return this;
    }

    /** Writes a whole number, in quotes if JavaScript would round it. */
    public final void exactNumber(long value) {
        if (value >= -ScalarReader.LARGEST_EXACT && value <= ScalarReader.LARGEST_EXACT) {
            number(value);
        } else {
            text(Long.toString(value));
        }
    }

    /** Adds the keys of a value that is written as an object to the object that is open. */
    public final <V> Output putAll(Shape<V> shape, V value) {
        inlining = true;
        shape.write(value, this);
        return this;
    }

    /** Writes a key unless an earlier call in this document was given an equal value, which the reader then takes. */
    public final <V> Output putOnce(String key, Shape<V> shape, V value) {
        boolean repeated = Objects.equals(value, writtenOnce);
        writtenOnce = value;
        return repeated ? this : put(key, shape, value);
    }
}
