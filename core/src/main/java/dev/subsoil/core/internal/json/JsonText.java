package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Parses JSON as people write it, within the limits, and words its syntax errors. */
final class JsonText {
    static final int MAX_DEPTH = 64;

    /** A tree takes far more memory than its text, so the file size alone is no bound. */
    static final int MAX_VALUES = 1_000_000;

    /** Parsing a string takes five bytes a character. This holds the rows of the largest minesweeper board. */
    static final int MAX_STRING = 8_000_000;

    /** A text that is cut inside "false" fails at the start of that word. */
    private static final int LONGEST_LITERAL = 5;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(MAX_STRING).build())
            .build();

    private JsonText() {}

    static JsonParser parser(String text) throws IOException {
        return FACTORY.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    /** Throws on a syntax error; a repeated key only adds a problem. */
    static JsonNode parse(String text, Problems problems) {
        requireSize(text.length());
        try (JsonParser parser = parser(text)) {
            if (text.length() > MAX_VALUES) {
                requireFewValues(text);
            }
            if (parser.nextToken() == null) {
                throw new InvalidDataException("", "the text is empty; it must hold a JSON object");
            }
            JsonNode tree = tree(parser, Place.root(problems), 1);
            if (parser.nextToken() != null) {
                throw refusal(parser.currentTokenLocation().getLineNr(), "more text follows the end of the JSON");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw new InvalidDataException(
                    "", "a value is too long: a string can have 8,000,000 characters, a key 50,000 and a number 1,000");
        } catch (JsonProcessingException e) {
            throw syntaxError(text, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Reading a string cannot fail.
        }
    }

    /** Reads the value that the parser stands on. */
    static JsonNode tree(JsonParser parser, Place at, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart()) {
            requireDepth(parser, depth);
        }
        return switch (token) {
            case START_OBJECT -> object(parser, parser.nextToken(), at, depth);
            case FIELD_NAME, END_OBJECT -> object(parser, token, at, depth); // A host's mapper may have begun it.
            case START_ARRAY -> {
                ArrayNode array = Json.array();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree(parser, at.index(array.size()), depth + 1));
                }
                yield array;
            }
            case VALUE_STRING -> TextNode.valueOf(parser.getText());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.INT
                        ? JsonNodeFactory.instance.numberNode(parser.getIntValue())
                        : JsonNodeFactory.instance.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> DoubleNode.valueOf(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(token == JsonToken.VALUE_TRUE);
            default -> NullNode.getInstance();
        };
    }

    private static ObjectNode object(JsonParser parser, JsonToken first, Place at, int depth) throws IOException {
        ObjectNode object = Json.object();
        for (JsonToken token = first; token == JsonToken.FIELD_NAME; token = parser.nextToken()) {
            String key = parser.currentName();
            parser.nextToken();
            if (object.replace(key, tree(parser, at.key(key), depth + 1)) != null) {
                at.key(key).problem("this key is given twice; keep one");
            }
        }
        return object;
    }

    static void requireSize(long bytes) {
        if (bytes > SaveFiles.MAX_BYTES) {
            throw new InvalidDataException("", "the JSON is over the limit of 32 MB");
        }
    }

    static void requireValues(int count) {
        if (count > MAX_VALUES) {
            throw new InvalidDataException("", "the JSON is over the limit of 1,000,000 values");
        }
    }

    private static void requireFewValues(String text) throws IOException {
        try (JsonParser parser = parser(text)) {
            int values = 0;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue() || token.isStructStart()) {
                    requireValues(++values);
                    requireDepth(parser, parser.getParsingContext().getNestingDepth());
                }
            }
        }
    }

    private static void requireDepth(JsonParser parser, int depth) {
        if (depth > MAX_DEPTH) {
            throw refusal(parser.currentLocation().getLineNr(), "the JSON is nested past the limit of 64 levels");
        }
    }

    private static InvalidDataException syntaxError(String text, JsonProcessingException e) {
        JsonLocation location = e.getLocation();
        int line = location == null ? 0 : Math.max(0, location.getLineNr());
        int offset = location == null ? 0 : (int) Math.max(0, Math.min(location.getCharOffset(), text.length()));
        String cause = String.valueOf(e.getOriginalMessage());
        if (e instanceof JsonEOFException
                || cause.contains("end-of-input")
                || (offset >= text.length() - LONGEST_LITERAL && endsEarly(text))) {
            return refusal(
                    line, "the JSON ends too early; the file is cut short, or a bracket or a quote is not closed");
        }
        String near = text.substring(Math.max(0, offset - 15), Math.min(text.length(), offset + 15));
        return refusal(line, "this is not JSON, near " + Words.quote(near.trim()) + "; " + advice(near, cause));
    }

    private static boolean endsEarly(String text) {
        String trimmed = text.trim();
        return trimmed.startsWith("{") && !trimmed.endsWith("}");
    }

    private static String advice(String near, String cause) {
        if (near.contains("\u201C") || near.contains("\u201D") || cause.contains("code 39)")) {
            return "keys and text need straight double quotes";
        } else if (cause.contains("code 160")) {
            return "replace the no-break space with a plain one";
        } else if (cause.contains("expecting comma")) {
            return "a comma is missing before it";
        } else if (cause.contains("expecting a colon")) {
            return "a colon must follow the key";
        } else if (cause.contains("close marker")) {
            return "this bracket does not match the one that is open";
        } else if (near.contains("```")) {
            return "delete the lines of the Markdown fence";
        } else if (cause.contains("numeric value") || cause.contains("Non-standard token")) {
            return "write numbers as 5, -1 or 0.25";
        }
        return "keys and text go in double quotes, numbers use a point, and true, false and null are in lower case";
    }

    private static InvalidDataException refusal(int line, String message) {
        return new InvalidDataException(List.of(new Problem("", line, message)));
    }
}
