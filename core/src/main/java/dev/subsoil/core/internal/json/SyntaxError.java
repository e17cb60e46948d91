package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.text.Characters;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words a syntax error for the person who typed it, from the place where Jackson stopped and the text there. */
final class SyntaxError {
    /** A text that is cut inside "false" fails at the start of that word. */
    private static final int LONGEST_LITERAL = 5;

    private static final int NEAR = 15;
    private static final String STRAIGHT_QUOTES = "keys and text need straight double quotes";
    private static final String PUNCTUATION = "{}[],:\"";
    private static final Pattern NUMBER = Pattern.compile("[-+.0-9]|NaN|Infinity");
    private static final Pattern ESCAPED_SURROGATE = Pattern.compile("\\\\u[dD][89a-fA-F]");

    private final String text;
    private final JsonStreamContext inside;
    private final @Nullable JsonToken lastToken;
    private final boolean ranOut;
    private final int line;
    private final int offset;
    private final String near;

    SyntaxError(String text, JsonParser parser, JsonProcessingException failure) {
        JsonLocation location = failure.getLocation() == null ? parser.currentLocation() : failure.getLocation();
        this.text = text;
        inside = parser.getParsingContext();
        lastToken = parser.currentToken();
        ranOut = failure instanceof JsonEOFException;
        line = Math.max(0, location.getLineNr());
        offset = (int) Math.max(0, Math.min(location.getCharOffset(), text.length()));
        near = text.substring(
                Characters.characterStart(text, Math.max(0, offset - NEAR)),
                Characters.characterStart(text, Math.min(text.length(), offset + NEAR)));
    }

    InvalidDataException refusal() {
        if (text.indexOf('\0') >= 0) {
            return JsonText.refusal(Characters.lineOf(text, text.indexOf('\0')), Characters.NUL_DAMAGE);
        } else if (ranOut || (!inside.inRoot() && stoppedAtAnOpenEnd())) {
            return JsonText.refusal(
                    line, "the JSON ends too early; the file is cut short, or a bracket or a quote is not closed");
        }
        return JsonText.refusal(line, "this is not JSON, near " + Words.quote(near.trim()) + "; " + advice());
    }

    private boolean stoppedAtAnOpenEnd() {
        return offset >= text.length() - LONGEST_LITERAL && "}]".indexOf(before(text.length())) < 0;
    }

    /** Jackson points at the character that it could not take or just past it, by the fault and by its version. */
    private String advice() {
        String advice = adviceAt(offset);
        advice = advice == null ? adviceAt(offset - 1) : advice;
        if (near.contains("```")) {
            return "delete the lines of the Markdown fence";
        } else if (near.contains("\u201C") || near.contains("\u201D")) {
            return STRAIGHT_QUOTES;
        } else if (advice != null) {
            return advice;
        } else if (inside.inObject() && ESCAPED_SURROGATE.matcher(near).find()) {
            return Characters.HALF_IN_KEY;
        }
        return "keys and text go in double quotes, numbers use a point, and true, false and null are in lower case";
    }

    private @Nullable String adviceAt(int index) {
        char found = index >= 0 && index < text.length() ? text.charAt(index) : ' ';
        boolean afterValue = lastToken != null && (lastToken.isScalarValue() || lastToken.isStructEnd());
        boolean startsValue = "\"{[-0123456789tfn".indexOf(found) >= 0;
        if (found == '\'') {
            return STRAIGHT_QUOTES;
        } else if (found == '\u00A0') {
            return "replace the no-break space with a plain one";
        } else if ((found == '}' && !inside.inObject()) || (found == ']' && !inside.inArray())) {
            return "this bracket does not match the one that is open";
        } else if (lastToken == JsonToken.FIELD_NAME && before(index) == '"' && found != ':') {
            return "a colon must follow the key";
        } else if (afterValue && startsValue && before(index) != ',' && (found == '"' || wordStart(index) == index)) {
            return "a comma is missing before it";
        }
        return NUMBER.matcher(text).region(wordStart(index), text.length()).lookingAt()
                ? "write numbers as 5, -1 or 0.25"
                : null;
    }

    /** Returns the last character before an index that is not white space. */
    private char before(int index) {
        int at = index - 1;
        while (at >= 0 && text.charAt(at) <= ' ') {
            at--;
        }
        return at < 0 ? ' ' : text.charAt(at);
    }

    private int wordStart(int index) {
        int start = Math.max(0, index);
        while (start > 0 && text.charAt(start - 1) > ' ' && PUNCTUATION.indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        return start;
    }
}
