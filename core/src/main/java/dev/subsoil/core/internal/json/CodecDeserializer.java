package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Place;
import java.io.IOException;

/**
 * Lets a host's own {@code ObjectMapper} read a type through its codec. A refusal travels as the cause of the
 * exception that the host's mapper is declared to throw.
 *
 * @param <T> the type
 */
public abstract class CodecDeserializer<T> extends JsonDeserializer<T> {
    private final Codec<T> codec;

    protected CodecDeserializer(Codec<T> codec) {
        this.codec = codec;
    }

    @Override
    public final T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        try {
            Problems problems = new Problems();
            Place root = Place.root(problems);
            T value = codec.read(JsonText.tree(parser, root, 1), root);
            problems.throwIfAny();
            return value;
        } catch (InvalidDataException e) {
            throw JsonMappingException.from(parser, e.getMessage(), e);
        }
    }
}
