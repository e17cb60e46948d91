package dev.subsoil.core.internal.mapper;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import java.io.IOException;
import java.util.Optional;

/** Gives an {@code Optional} its JSON under a mapper that has no module for it. */
public final class Optionals {
    private Optionals() {}

    /** Writes the value, or else {@code null}. */
    public static class OrNull extends JsonSerializer<Optional<?>> {
        public OrNull() {}

        @Override
        public void serialize(Optional<?> value, JsonGenerator out, SerializerProvider provider) throws IOException {
            provider.defaultSerializeValue(value.orElse(null), out);
        }

        @Override
        public boolean isEmpty(SerializerProvider provider, Optional<?> value) {
            return !value.isPresent();
        }
    }

    /** Writes the text or the name, or else {@code ""}. */
    public static final class OrBlank extends OrNull {
        public OrBlank() {}

        @Override
        public void serialize(Optional<?> value, JsonGenerator out, SerializerProvider provider) throws IOException {
            provider.defaultSerializeValue(value.isPresent() ? value.get() : "", out);
        }
    }

    /** Reads either form. */
    public static final class Reader extends JsonDeserializer<Optional<?>> implements ContextualDeserializer {
        private final Class<?> held;

        public Reader() {
            this(Object.class);
        }

        private Reader(Class<?> held) {
            this.held = held;
        }

        @Override
        public Reader createContextual(DeserializationContext context, BeanProperty property) {
            return new Reader(property.getType().containedType(0).getRawClass());
        }

        @Override
        public Optional<?> deserialize(JsonParser in, DeserializationContext context) throws IOException {
            boolean blank = in.hasToken(JsonToken.VALUE_STRING) && in.getText().isEmpty();
            return blank ? Optional.empty() : Optional.of(context.readValue(in, held));
        }

        @Override
        public Optional<?> getNullValue(DeserializationContext context) {
            return Optional.empty();
        }
    }
}
