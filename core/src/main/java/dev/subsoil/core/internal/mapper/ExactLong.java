package dev.subsoil.core.internal.mapper;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.subsoil.core.internal.json.GeneratorOutput;

/** Writes a whole number as a save does: in quotes if JavaScript would round it. */
public final class ExactLong extends JsonSerializer<Long> {
    public ExactLong() {}

    @Override
    public void serialize(Long value, JsonGenerator out, SerializerProvider provider) {
        new GeneratorOutput(out).exactNumber(value);
    }
}
