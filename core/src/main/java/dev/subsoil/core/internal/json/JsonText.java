package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.text.Characters;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;

/** Parses JSON as people write it, within the limits, and words its syntax errors. */
final class JsonText {
    /** A text that is cut inside "false" fails at the start of that word. */
    private static final int LONGEST_LITERAL = 5;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(JsonLimits.MAX_STRING)
                    .build())
            .build();

    private JsonText() {}

    static JsonParser parser(String text) throws IOException {
        if (!text.startsWith("\uFEFF")) {
            return FACTORY.createParser(text);
        }
        StringReader afterMark = new StringReader(text); // A substring would be a copy.
        afterMark.read();
        return FACTORY.createParser(afterMark);
    }

    /** Throws on a syntax error; a repeated key only adds a problem. */
    static JsonNode parse(String text, Problems problems, HeapBudget heap) {
        JsonLimits.requireSize(text.length());
        heap.charge(TreeReader.bytesOf(text) + text.length()); // The caller may still hold the file's bytes.
        try (JsonParser parser = parser(text)) {
            if (parser.nextToken() == null) {
                throw new InvalidDataException("", "the text is empty; it must hold a JSON object");
            }
            JsonNode tree = new TreeReader(parser, heap).value(Place.root(problems), 1);
            if (parser.nextToken() != null) {
                throw refusal(parser.currentTokenLocation().getLineNr(), "more text follows the end of the JSON");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw JsonLimits.valueTooLong();
        } catch (JsonProcessingException e) {
            throw syntaxError(text, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Reading a string cannot fail.
        }
    }

    /** Reads the value that the parser stands on. */
    static JsonNode tree(JsonParser parser, Place at, int depth) throws IOException {
        return new TreeReader(parser, HeapBudget.ofThisJvm()).value(at, depth);
    }

    private static InvalidDataException syntaxError(String text, JsonProcessingException e) {
        JsonLocation location = e.getLocation();
        int line = location == null ? 0 : Math.max(0, location.getLineNr());
        int offset = location == null ? 0 : (int) Math.max(0, Math.min(location.getCharOffset(), text.length()));
        String cause = String.valueOf(e.getOriginalMessage());
        if (text.indexOf('\0') >= 0) {
            return refusal(lineOf(text, text.indexOf('\0')), Characters.NUL_DAMAGE);
        } else if (e instanceof JsonEOFException
                || cause.contains("end-of-input")
                || (offset >= text.length() - LONGEST_LITERAL && endsEarly(text))) {
            return refusal(
                    line, "the JSON ends too early; the file is cut short, or a bracket or a quote is not closed");
        }
        String near = text.substring(
                Characters.characterStart(text, Math.max(0, offset - 15)),
                Characters.characterStart(text, Math.min(text.length(), offset + 15)));
        return refusal(line, "this is not JSON, near " + Words.quote(near.trim()) + "; " + advice(near, cause));
    }

    private static int lineOf(String text, int index) {
        return 1 + (int) text.chars().limit(index).filter(unit -> unit == '\n').count();
    }

    private static boolean endsEarly(String text) {
        int first = 0;
        int last = text.length() - 1;
        while (first < last && text.charAt(first) <= ' ') {
            first++;
        }
        while (first < last && text.charAt(last) <= ' ') {
            last--;
        }
        return text.startsWith("{", first) && !text.startsWith("}", last);
    }

    private static String advice(String near, String cause) {
        if (near.contains("\u201C") || near.contains("\u201D") || cause.contains("code 39)")) {
            return "keys and text need straight double quotes";
        } else if (cause.contains("surrogate")) {
            return "this key holds half of a surrogate pair, so add the other half or delete it";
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

    static InvalidDataException refusal(int line, String message) {
        return new InvalidDataException(List.of(new Problem("", line, message)));
    }
}
