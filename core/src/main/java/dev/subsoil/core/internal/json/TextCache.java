package dev.subsoil.core.internal.json;

import dev.subsoil.core.internal.schema.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the JSON of the last value that was printed through it. A game's config is three quarters of the work of a
 * save, and is the same from one save to the next. Any thread may use it, as an entry is immutable.
 */
public final class TextCache {
    /** A longer text is not worth the memory that keeping it takes. */
    private static final int LONGEST = 1_000_000;

    private @Nullable Entry last;

    private record Entry(Object value, TextOutput.Printed json) {}

    /** Returns a shape that writes as another does, and prints the same immutable value only once. */
    public <T> Shape<T> over(Shape<T> shape) {
        return Shape.of(shape::read, (value, out) -> {
            if (out instanceof TextOutput text && text.isCompact()) {
                text.paste(printed(shape, value));
            } else {
                shape.write(value, out);
            }
        });
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two configs would take as long as printing one.
    private <T> TextOutput.Printed printed(Shape<T> shape, T value) {
        Entry entry = last;
        if (entry == null || entry.value() != value) {
            entry = new Entry(value, TextOutput.print(out -> shape.write(value, out), null));
            last = entry.json().text().length() <= LONGEST ? entry : null;
        }
        return entry.json();
    }
}
