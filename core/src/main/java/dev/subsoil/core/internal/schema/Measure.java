package dev.subsoil.core.internal.schema;

import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.text.Characters;

/** Finds how much room a value takes as JSON on one line, and reports any text in it that no file could hold. */
public final class Measure extends Output {
    /** No number takes more bytes. */
    private static final int LONGEST_NUMBER = 24;

    private Place here;
    private boolean afterValue;
    private long values;
    private long bytes;

    private Measure(Place at) {
        here = at;
    }

    public static <T> Measure of(Shape<T> shape, T value, Place at) {
        Measure measure = new Measure(at);
        shape.write(value, measure);
        return measure;
    }

    /** Returns no less than the bytes that text takes in JSON. */
    public static long bytesOf(String text) {
        long bytes = 2;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            bytes += c < ' ' || Character.isSurrogate(c) ? 6 : c > '~' ? 3 : c == '"' || c == '\\' ? 2 : 1;
        }
        return bytes;
    }

    /** Returns the number of objects, lists and scalars. */
    public long values() {
        return values;
    }

    /** Returns no less than the number of bytes. */
    public long bytes() {
        return bytes;
    }

    @Override
    public Output key(String name) {
        here = here.outer().key(name);
        bytes += bytesOf(name) + (afterValue ? ",:" : ":").length();
        afterValue = false;
        checkLength(name);
        here.require(Characters.loneSurrogate(name, 0) < 0, Characters.HALF_IN_KEY);
        return this;
    }

    @Override
    public void text(String value) {
        count(bytesOf(value));
        checkLength(value);
    }

    @Override
    public void number(long value) {
        number((double) value);
    }

    @Override
    public void number(double value) {
        if (value != Math.rint(value) || Math.abs(value) >= 1e7) {
            count(LONGEST_NUMBER);
            return;
        }
        int digits = value <= 0 ? 4 : 1; // Leaves room for a sign, and for -0.0.
        for (int rest = (int) value / 10; rest != 0; rest /= 10) {
            digits++;
        }
        count(digits);
    }

    @Override
    public void flag(boolean value) {
        count("false".length());
    }

    @Override
    public void nothing() {
        count("null".length());
    }

    @Override
    protected void open(boolean isList) {
        count("{}".length());
        here = here.index(-1);
        afterValue = false;
    }

    @Override
    protected void close(boolean isList) {
        here = here.outer();
        afterValue = true;
    }

    private void count(long size) {
        here = here.nextInList();
        values++;
        bytes += size + (afterValue ? ",".length() : 0);
        afterValue = true;
    }

    private void checkLength(String text) {
        if (text.length() > JsonLimits.MAX_KEY) {
            here.problem(
                    "this is over the limit of " + JsonLimits.MAX_KEY + " characters for a key or a piece of text");
        }
    }
}
