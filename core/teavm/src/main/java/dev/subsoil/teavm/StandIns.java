package dev.subsoil.teavm;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What runs in a script in place of the other calls that {@link Redirections} sends here. */
final class StandIns {
    /** A script cannot ask how much memory it has. Phones give a page about this much. */
    private static final long HEAP_BYTES = 1L << 30;

    private static final Pattern GAP = Pattern.compile("%(0?)(\\d*)([sdcxX])");

    private StandIns() {}

    /** Jackson's own prints a tree with a whole mapper, which works by reflection. */
    static String nodeToString(BaseJsonNode node) {
        StringWriter text = new StringWriter();
        try (JsonParser tokens = node.traverse();
                JsonGenerator printer = new JsonFactory().createGenerator(text)) {
            while (tokens.nextToken() != null) {
                printer.copyCurrentEvent(tokens);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    static long maxMemory(Runtime unused) {
        return HEAP_BYTES;
    }

    /** Messages need only plain text and digits. TeaVM's own brings the number formats of every locale. */
    static String format(String template, Object... arguments) {
        StringBuffer text = new StringBuffer();
        Matcher gap = GAP.matcher(template);
        for (int next = 0; gap.find(); next++) {
            String value = spelt(gap.group(3).charAt(0), arguments[next]);
            int width = gap.group(2).isEmpty() ? 0 : Integer.parseInt(gap.group(2));
            gap.appendReplacement(text, "");
            for (int filled = value.length(); filled < width; filled++) {
                text.append(gap.group(1).isEmpty() ? ' ' : '0');
            }
            text.append(value);
        }
        return gap.appendTail(text).toString();
    }

    static String format(Locale unused, String template, Object... arguments) {
        return format(template, arguments);
    }

    private static String spelt(char conversion, Object value) {
        return switch (conversion) {
            case 'x' -> Integer.toHexString(((Number) value).intValue());
            case 'X' -> spelt('x', value).toUpperCase(Locale.ROOT);
            case 'c' -> value instanceof Integer code ? String.valueOf(Character.toChars(code)) : value.toString();
            default -> String.valueOf(value);
        };
    }
}
