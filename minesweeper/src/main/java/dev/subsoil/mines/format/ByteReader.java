package dev.subsoil.mines.format;

import dev.subsoil.core.InvalidDataException;
import java.util.Arrays;

/** Reads big-endian fields, and refuses a file that ends in the middle of one. */
final class ByteReader {
    private final byte[] bytes;
    private final String format;
    private int position;
    private String part = "the header";

    ByteReader(byte[] bytes, String format) {
        FileLimits.requireSize(bytes.length, format);
        this.bytes = bytes;
        this.format = format;
    }

    /** Names what is read next, for a refusal. */
    void enter(String nextPart) {
        part = nextPart;
    }

    int u8() {
        skip(1);
        return bytes[position - 1] & 0xFF;
    }

    int u16() {
        return (int) unsigned(2);
    }

    int i16() {
        return (short) u16();
    }

    long unsigned(int length) {
        long value = 0;
        for (int i = 0; i < length; i++) {
            value = (value << 8) | u8();
        }
        return value;
    }

    byte[] take(int length) {
        skip(length);
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    void skip(int length) {
        if (length > remaining()) {
            throw new InvalidDataException(
                    format, "the file is cut short: it ends in " + part + ", after " + bytes.length + " bytes");
        }
        position += length;
    }

    /** Skips texts that each end in a zero byte. */
    void skipStrings(int count) {
        for (int left = count; left > 0; ) {
            left -= u8() == 0 ? 1 : 0;
        }
    }

    int remaining() {
        return bytes.length - position;
    }

    InvalidDataException error(String message) {
        return new InvalidDataException(format, message + " (in " + part + ", byte " + (position - 1) + ")");
    }
}
