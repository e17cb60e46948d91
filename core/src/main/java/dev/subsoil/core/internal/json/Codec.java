package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Place;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * How one type is read and written.
 *
 * @param <T> the type
 */
public interface Codec<T> {
    /** Reads a value. Bad data never throws: it is reported to the place, and a stand-in lets reading go on. */
    T read(JsonNode node, Place at);

    JsonNode write(T value);

    static <T> Codec<T> of(BiFunction<JsonNode, Place, T> reader, Function<T, JsonNode> writer) {
        return new Codec<>() {
            @Override
            public T read(JsonNode node, Place at) {
                return reader.apply(node, at);
            }

            @Override
            public JsonNode write(T value) {
                return writer.apply(value);
            }
        };
    }

    default T standIn() {
        return read(MissingNode.getInstance(), Place.nowhere());
    }

    /** Returns a codec for another type that is stored as this one. */
    default <U> Codec<U> map(Function<T, U> fromStored, Function<U, T> toStored) {
        return of((node, at) -> fromStored.apply(read(node, at)), value -> write(toStored.apply(value)));
    }

    /** Validates what is written, and what is read whole. The validator's paths start at the value. */
    default Codec<T> checked(BiConsumer<T, Problems> validator) {
        return validated(validator, false);
    }

    /** Like {@link #checked}, but also validates around stand-ins, so that a file written by hand gets one report. */
    default Codec<T> checkedEvenIfFaulty(BiConsumer<T, Problems> validator) {
        return validated(validator, true);
    }

    private Codec<T> validated(BiConsumer<T, Problems> validator, boolean evenIfFaulty) {
        return of(
                (node, at) -> {
                    T value = read(node, at);
                    if (!at.isFull() && (evenIfFaulty || at.problemsSoFar().isEmpty())) {
                        Problems findings = new Problems();
                        validator.accept(value, findings);
                        at.adopt(findings.list());
                    }
                    return value;
                },
                value -> {
                    Problems findings = new Problems();
                    validator.accept(value, findings);
                    findings.throwIfAny();
                    return write(value);
                });
    }
}
