package dev.subsoil.core.internal.jackson3;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** Passes on what Jackson 2 writes as tokens, not as text, so that trees and binary formats work too. */
public final class BridgeSerializer extends ValueSerializer<Object> {
    public BridgeSerializer() {}

    @Override
    public void serialize(Object value, JsonGenerator out, SerializationContext context) {
        try (TokenBuffer buffer = new TokenBuffer(Jackson2.MAPPER, false)) {
            Jackson2.MAPPER.writeValue(buffer, value);
            JsonParser tokens = buffer.asParser();
            while (tokens.nextToken() != null) {
                copyToken(tokens, out);
            }
        } catch (IOException e) {
            throw DatabindException.from(out, Jackson2.message(e), Jackson2.cause(e));
        }
    }

    private static void copyToken(JsonParser in, JsonGenerator out) throws IOException {
        switch (in.currentToken()) {
            case START_OBJECT -> out.writeStartObject();
            case END_OBJECT -> out.writeEndObject();
            case START_ARRAY -> out.writeStartArray();
            case END_ARRAY -> out.writeEndArray();
            case FIELD_NAME -> out.writeName(in.currentName());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> copyNumber(in, out);
            case VALUE_TRUE, VALUE_FALSE -> out.writeBoolean(in.getBooleanValue());
            case VALUE_NULL -> out.writeNull();
            default -> out.writeString(in.getText());
        }
    }

    private static void copyNumber(JsonParser in, JsonGenerator out) throws IOException {
        switch (in.getNumberType()) {
            case INT -> out.writeNumber(in.getIntValue());
            case LONG -> out.writeNumber(in.getLongValue());
            case BIG_INTEGER -> out.writeNumber(in.getBigIntegerValue());
            case BIG_DECIMAL -> out.writeNumber(in.getDecimalValue());
            case FLOAT -> out.writeNumber(in.getFloatValue());
            case DOUBLE -> out.writeNumber(in.getDoubleValue());
        }
    }
}
