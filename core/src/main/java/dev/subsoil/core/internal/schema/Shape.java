package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.Problems;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * How one type is read, written and checked. {@link Shapes} and {@link Containers} have the plain ones, and a {@link
 * Struct} declares an object key by key. Only a form whose keys depend on one another, such as a save, implements this
 * by hand.
 *
 * <p>Games are played without Jackson, so a shape that play checks or writes must name no subclass of {@code JsonNode}:
 * the JVM would load that to verify the class.
 *
 * @param <T> the value's type in Java
 */
public interface Shape<T> {
    /** Reads a value. Bad data never throws: it is reported to the place, and a stand-in lets reading go on. */
    T read(JsonNode node, Place at);

    void write(T value, Output out);

    /** Reports all that is wrong with a value, whether it was read or built. Reading checks only its types. */
    default void check(T value, Place at) {}

    default T standIn() {
        return Fields.standIn(this);
    }

    static <T> Shape<T> of(BiFunction<JsonNode, Place, T> reader, BiConsumer<T, Output> writer) {
        return new Shape<>() {
            @Override
            public T read(JsonNode node, Place at) {
                return reader.apply(node, at);
            }

            @Override
            public void write(T value, Output out) {
                writer.accept(value, out);
            }
        };
    }

    /** Returns the shape of another type that is stored as this one. */
    default <U> Shape<U> map(Function<T, U> fromStored, Function<U, T> toStored) {
        return of((node, at) -> fromStored.apply(read(node, at)), (value, out) -> write(toStored.apply(value), out));
    }

    /** Validates what is written, and what is read whole. The validator's paths start at the value. */
    default Shape<T> checked(BiConsumer<T, Problems> validator) {
        return new Checked<>(this, validator, false);
    }

    /** Like {@link #checked}, but also validates around stand-ins, so that a file written by hand gets one report. */
    default Shape<T> checkedEvenIfFaulty(BiConsumer<T, Problems> validator) {
        return new Checked<>(this, validator, true);
    }
}
