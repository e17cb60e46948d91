package dev.subsoil.teavm;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.teavm.jso.JSBody;

/** What reads, prints and rounds numbers in a script, in place of the calls that {@link Redirections} sends here. */
final class Numbers {
    private Numbers() {}

    /** TeaVM's own is wrong in the last bit for some large numbers and for the smallest. */
    static double parseDouble(String text) {
        double value = number(text);
        if (Double.isNaN(value) && !text.equals("NaN")) {
            throw new NumberFormatException(text + " is no number");
        }
        return value;
    }

    static double parseDouble(CharSequence text) {
        return parseDouble(text.toString());
    }

    static double parseDouble(char[] text, int start, int length) {
        return parseDouble(new String(text, start, length));
    }

    static float parseFloat(CharSequence text) {
        return Float.parseFloat(text.toString());
    }

    static float parseFloat(char[] text, int start, int length) {
        return parseFloat(new String(text, start, length));
    }

    static BigDecimal parseBigDecimal(CharSequence text) {
        return new BigDecimal(text.toString());
    }

    static BigDecimal parseBigDecimal(char[] text, int start, int length) {
        return new BigDecimal(text, start, length);
    }

    static BigInteger parseBigInteger(CharSequence text) {
        return new BigInteger(text.toString());
    }

    /** Both languages print the fewest digits that read back exactly, but Java at least two, in its own notation. */
    static String toString(double value) {
        double size = Math.abs(value);
        if (size == 0) {
            return 1 / value < 0 ? "-0.0" : "0.0";
        } else if (size >= 1e-3 && size < 1e7) {
            return value == Math.floor(value) ? plain(value) + ".0" : plain(value);
        }
        return scientific(value);
    }

    static String toString(float value) {
        return String.valueOf(value);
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

    private static BigInteger unsigned(String digits, int radix, int bits) {
        BigInteger value = new BigInteger(digits, radix);
        if (digits.startsWith("-") || value.bitLength() > bits) {
            throw new NumberFormatException(digits + " is no unsigned number of " + bits + " bits");
        }
        return value;
    }

    @JSBody(params = "value", script = "return String(value);")
    private static native String plain(double value);

    @JSBody(
            params = "value",
            script = "var fewest = value.toExponential();"
                    + " return (fewest.indexOf('.') < 0 ? value.toExponential(1) : fewest).replace(/e\\+?/, 'E');")
    private static native String scientific(double value);

    @JSBody(params = "value", script = "return Math.round(value);")
    private static native double halvesUp(double value);

    @JSBody(params = "text", script = "return text.trim() === '' ? NaN : Number(text);")
    private static native double number(String text);
}
