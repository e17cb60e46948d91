package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.schema.Place;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Builds the tree of one document from Jackson's tokens, within the limits and within the heap. */
final class TreeReader {
    // What each part takes in the tree, and in the value that a shape makes of it.
    private static final int CONTAINER_BYTES = 150;
    private static final int ELEMENT_BYTES = 10;
    private static final int HASHED_MEMBER_BYTES = 100;
    private static final int TEXT_BYTES = 64;
    private static final int NUMBER_BYTES = 32;

    // A text this long is a board, which takes several arrays to check and to flood. The rest of a text that is longer
    // than the largest board is the marks between its rows.
    private static final int LONG_TEXT = 1_000_000;
    private static final int LARGEST_BOARD = 4_000_000;
    private static final int BYTES_PER_CELL = 3;

    // Keys, names and coordinates recur, so one node serves for each.
    private static final int MOST_SHARED_TEXTS = 4096;
    private static final int LONGEST_SHARED_TEXT = 64;
    private static final int SHARED_INTS = 256;

    private final JsonParser parser;
    private final HeapBudget heap;
    private final Map<String, TextNode> texts = new HashMap<>();
    private final JsonNode[] ints = new JsonNode[SHARED_INTS];
    private int values;

    TreeReader(JsonParser parser, HeapBudget heap) {
        this.parser = parser;
        this.heap = heap;
    }

    /** A single character past Latin-1 doubles the size of a string. */
    static long bytesOf(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) > 0xFF) {
                return 2L * text.length();
            }
        }
        return text.length();
    }

    /** Reads the value that the parser stands on. */
    JsonNode value(Place at, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        JsonLimits.requireValues(++values);
        heap.charge(ELEMENT_BYTES + (token.isStructStart() ? CONTAINER_BYTES : 0));
        if (token.isStructStart() && depth > JsonLimits.MAX_DEPTH) {
            throw JsonText.refusal(
                    parser.currentLocation().getLineNr(), "the JSON is nested past the limit of 64 levels");
        }
        return switch (token) {
            case START_OBJECT -> object(parser.nextToken(), at, depth);
            case FIELD_NAME, END_OBJECT -> object(token, at, depth); // A host's mapper may have begun it.
            case START_ARRAY -> array(at, depth);
            case VALUE_STRING -> text(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(token);
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(token == JsonToken.VALUE_TRUE);
            default -> NullNode.getInstance();
        };
    }

    private ObjectNode object(JsonToken first, Place at, int depth) throws IOException {
        ObjectNode object = Json.object();
        for (JsonToken token = first; token == JsonToken.FIELD_NAME; token = parser.nextToken()) {
            String key = text(parser.currentName()).textValue();
            parser.nextToken();
            if (object.replace(key, value(at.key(key), depth + 1)) != null) {
                at.key(key).problem("this key is given twice; keep one");
            }
            if (object.size() > Members.MOST_IN_ARRAY) {
                boolean justOutgrown = object.size() == Members.MOST_IN_ARRAY + 1;
                heap.charge((long) HASHED_MEMBER_BYTES * (justOutgrown ? Members.MOST_IN_ARRAY : 1));
            }
        }
        return object;
    }

    private ArrayNode array(Place at, int depth) throws IOException {
        ArrayNode array = Json.array();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(at.index(array.size()), depth + 1));
        }
        return array;
    }

    private TextNode text(String text) {
        boolean shareable = text.length() <= LONGEST_SHARED_TEXT;
        TextNode node = shareable ? texts.get(text) : null;
        if (node == null) {
            long cells = text.length() > LONG_TEXT ? Math.min(text.length(), LARGEST_BOARD) : 0;
            heap.charge(TEXT_BYTES + 2 * bytesOf(text) + BYTES_PER_CELL * cells);
            node = TextNode.valueOf(text);
            if (shareable && texts.size() < MOST_SHARED_TEXTS) {
                texts.put(text, node);
            }
        }
        return node;
    }

    private JsonNode number(JsonToken token) throws IOException {
        if (token == JsonToken.VALUE_NUMBER_FLOAT) {
            heap.charge(NUMBER_BYTES);
            return DoubleNode.valueOf(parser.getDoubleValue());
        } else if (parser.getNumberType() != JsonParser.NumberType.INT) {
            heap.charge(3L * NUMBER_BYTES + parser.getTextLength());
            return BigIntegerNode.valueOf(parser.getBigIntegerValue());
        }
        int value = parser.getIntValue();
        if (value < 0 || value >= SHARED_INTS) {
            heap.charge(NUMBER_BYTES);
            return IntNode.valueOf(value);
        } else if (ints[value] == null) {
            ints[value] = IntNode.valueOf(value);
        }
        return ints[value];
    }
}
