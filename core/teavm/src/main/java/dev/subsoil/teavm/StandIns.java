package dev.subsoil.teavm;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import org.teavm.jso.JSBody;

/** What runs in a script in place of the calls that {@link Redirections} lists. */
final class StandIns {
    /** A script cannot ask how much memory it has. Phones give a page about this much. */
    private static final long HEAP_BYTES = 1L << 30;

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

    /** TeaVM's own is wrong in the last bit for some large numbers and for the smallest. */
    static double parseDouble(String text) {
        double value = number(text);
        return Double.isNaN(value) ? Double.parseDouble(text) : value;
    }

    static double doubleValue(BigInteger value) {
        return number(value.toString());
    }

    /** TeaVM's own takes negative halves down, takes 0.49999999999999994 up, and throws for what is not finite. */
    static long round(double value) {
        if (Math.abs(value) >= 0x1p63) {
            return value > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        }
        return Double.isNaN(value) ? 0 : (long) halvesUp(value);
    }

    static int round(float value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, round((double) value)));
    }

    /** TeaVM's own is its {@code round}. */
    static double rint(double value) {
        double rounded = halvesUp(value);
        return rounded - value == 0.5 && rounded % 2 != 0 ? rounded - 1 : rounded;
    }

    static int parseUnsignedInt(String digits, int radix) {
        return unsigned(digits, radix, Integer.SIZE).intValue();
    }

    static long parseUnsignedLong(String digits, int radix) {
        return unsigned(digits, radix, Long.SIZE).longValue();
    }

    static long maxMemory(Runtime unused) {
        return HEAP_BYTES;
    }

    private static BigInteger unsigned(String digits, int radix, int bits) {
        BigInteger value = new BigInteger(digits, radix);
        if (digits.startsWith("-") || value.bitLength() > bits) {
            throw new NumberFormatException(digits + " is no unsigned number of " + bits + " bits");
        }
        return value;
    }

    @JSBody(params = "value", script = "return Math.round(value);")
    private static native double halvesUp(double value);

    @JSBody(params = "text", script = "return text.trim() === '' ? NaN : Number(text);")
    private static native double number(String text);
}
