package dev.subsoil.core.internal.jackson3;

import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Hands one value's tokens to Jackson 2, a repeated key included, to be read as the type that the host declared. */
public final class BridgeDeserializer extends ValueDeserializer<Object> {
    private final Class<?> type;

    public BridgeDeserializer() {
        this(Object.class);
    }

    private BridgeDeserializer(Class<?> type) {
        this.type = type;
    }

    @Override
    public BridgeDeserializer createContextual(DeserializationContext context, @Nullable BeanProperty property) {
        return new BridgeDeserializer(context.getContextualType().getRawClass());
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) {
        try (TokenBuffer buffer = new TokenBuffer(Jackson2.MAPPER, false)) {
            for (int depth = copyToken(in, buffer); depth > 0; depth += copyToken(in, buffer)) {
                in.nextToken();
            }
            return Jackson2.MAPPER.readValue(buffer.asParser(), type);
        } catch (IOException e) {
            throw DatabindException.from(in, Jackson2.message(e), Jackson2.cause(e));
        }
    }

    /** Returns how the token changes the depth of nesting. */
    private static int copyToken(JsonParser in, TokenBuffer out) throws IOException {
        switch (in.currentToken()) {
            case START_OBJECT -> out.writeStartObject();
            case END_OBJECT -> out.writeEndObject();
            case START_ARRAY -> out.writeStartArray();
            case END_ARRAY -> out.writeEndArray();
            case PROPERTY_NAME -> out.writeFieldName(in.currentName());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> copyNumber(in, out);
            case VALUE_TRUE, VALUE_FALSE -> out.writeBoolean(in.getBooleanValue());
            case VALUE_NULL -> out.writeNull();
            default -> out.writeString(in.getString());
        }
        return in.currentToken().isStructStart() ? 1 : in.currentToken().isStructEnd() ? -1 : 0;
    }

    private static void copyNumber(JsonParser in, TokenBuffer out) throws IOException {
        switch (in.getNumberType()) {
            case INT -> out.writeNumber(in.getIntValue());
            case LONG -> out.writeNumber(in.getLongValue());
            case BIG_INTEGER -> out.writeNumber(in.getBigIntegerValue());
            case FLOAT, DOUBLE, BIG_DECIMAL -> out.writeNumber(in.getDoubleValue());
        }
    }
}
