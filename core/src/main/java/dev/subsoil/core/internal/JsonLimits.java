package dev.subsoil.core.internal;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;

/** The largest JSON document that is read or written. */
public final class JsonLimits {
    public static final int MAX_DEPTH = 64;

    /** Objects, lists and scalars. Reading takes time by the value, so the size alone is no bound. */
    public static final int MAX_VALUES = 4_000_000;

    /** Parsing a string takes five bytes a character. This holds the rows of the largest minesweeper board. */
    public static final int MAX_STRING = 8_000_000;

    public static final int MAX_KEY = 50_000;

    private JsonLimits() {}

    public static void requireSize(long bytes) {
        if (bytes > SaveFiles.MAX_BYTES) {
            throw new InvalidDataException("", "the JSON is over the limit of 32 MB");
        }
    }

    public static void requireValues(int count) {
        if (count > MAX_VALUES) {
            throw new InvalidDataException("", "the JSON is over the limit of 4,000,000 values");
        }
    }

    public static InvalidDataException valueTooLong() {
        return new InvalidDataException(
                "", "a value is too long: a string can have 8,000,000 characters, a key 50,000 and a number 1,000");
    }
}
