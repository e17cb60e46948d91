package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.text.Unicode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Parses JSON as people write it, within the limits. */
final class JsonText {
    // Names are not pooled, since the pool would keep those of a stranger's file.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(JsonLimits.MAX_STRING)
                    .build())
            .build();

    private JsonText() {}

    static JsonParser parser(String text) throws IOException {
        return FACTORY.createParser(text);
    }

    /** A host's own reader may have left a byte-order mark in the text, and Jackson knows one only in bytes. */
    static String unmarked(String text) {
        return text.startsWith("\uFEFF") ? Unicode.decode(text.getBytes(StandardCharsets.UTF_8)) : text;
    }

    /** Throws on a syntax error; a repeated key only adds a problem. */
    static JsonNode parse(String given, Problems problems, HeapBudget heap) {
        JsonLimits.requireSize(given.length());
        String text = unmarked(given);
        heap.charge(TreeReader.bytesOf(text) + text.length()); // The caller may still hold the file's bytes.
        try (JsonParser parser = parser(text)) {
            try {
                return document(parser, Place.root(problems), heap);
            } catch (StreamConstraintsException e) {
                throw JsonLimits.valueTooLong();
            } catch (JsonProcessingException e) {
                throw new SyntaxError(text, parser, e).refusal();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Reading a string cannot fail.
        }
    }

    private static JsonNode document(JsonParser parser, Place root, HeapBudget heap) throws IOException {
        if (parser.nextToken() == null) {
            throw new InvalidDataException("", "the text is empty; it must hold a JSON object");
        }
        JsonNode tree = new TreeReader(parser, heap).value(root, 1);
        if (parser.nextToken() != null) {
            throw refusal(parser.currentTokenLocation().getLineNr(), "more text follows the end of the JSON");
        }
        return tree;
    }

    static InvalidDataException refusal(int line, String message) {
        return new InvalidDataException(List.of(new Problem("", line, message)));
    }
}
