package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.subsoil.core.InvalidDataException;
import java.io.IOException;

/**
 * Lets a host's own {@code ObjectMapper} write a type through its codec.
 *
 * @param <T> the type
 */
public abstract class CodecSerializer<T> extends JsonSerializer<T> {
    private final Codec<T> codec;

    protected CodecSerializer(Codec<T> codec) {
        this.codec = codec;
    }

    @Override
    public final void serialize(T value, JsonGenerator generator, SerializerProvider provider) throws IOException {
        try {
            codec.write(value).serialize(generator, provider);
        } catch (InvalidDataException e) {
            throw JsonMappingException.from(generator, e.getMessage(), e);
        }
    }
}
