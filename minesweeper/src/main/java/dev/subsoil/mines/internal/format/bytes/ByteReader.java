package dev.subsoil.mines.internal.format.bytes;

import dev.subsoil.core.InvalidDataException;
import java.util.Arrays;

/** Reads big-endian fields, and refuses a file that ends in the middle of one. */
public final class ByteReader {
    private final byte[] bytes;
    private final String format;
    private final int end;
    private int position;
    private String part = "the header";

    public ByteReader(byte[] bytes, String format) {
        this(bytes, format, bytes.length);
        FileLimits.requireSize(bytes.length, format);
    }

    private ByteReader(byte[] bytes, String format, int end) {
        this.bytes = bytes;
        this.format = format;
        this.end = end;
    }

    /** Names what is read next, for a refusal. */
    public void enter(String nextPart) {
        part = nextPart;
    }

    /** Passes over the next bytes, and returns a reader of those alone. */
    public ByteReader section(String name, long length) {
        enter(name);
        int start = position;
        skip(length);
        ByteReader section = new ByteReader(bytes, format, position);
        section.position = start;
        section.enter(name);
        return section;
    }

    public int u8() {
        skip(1);
        return bytes[position - 1] & 0xFF;
    }

    public int u16() {
        return (int) unsigned(2);
    }

    public int i16() {
        return (short) u16();
    }

    public long unsigned(int length) {
        long value = 0;
        for (int i = 0; i < length; i++) {
            value = (value << 8) | u8();
        }
        return value;
    }

    public byte[] take(int length) {
        skip(length);
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    public void skip(long length) {
        if (length > remaining()) {
            throw cutShort();
        }
        position += (int) length;
    }

    /** Returns a text that ends in a zero byte, without that byte. */
    public byte[] takeString() {
        int start = position;
        skipStrings(1);
        return Arrays.copyOfRange(bytes, start, position - 1);
    }

    /** Skips texts that each end in a zero byte. */
    public void skipStrings(int count) {
        for (int left = count; left > 0; ) {
            left -= u8() == 0 ? 1 : 0;
        }
    }

    public int position() {
        return position;
    }

    public int remaining() {
        return end - position;
    }

    public InvalidDataException cutShort() {
        return new InvalidDataException(
                format,
                end == bytes.length
                        ? "the file is cut short: it ends in " + part + ", after " + end + " bytes"
                        : "the file is damaged: the header leaves too little room for " + part + ", up to byte " + end);
    }

    public InvalidDataException error(String message) {
        return new InvalidDataException(format, message + " (in " + part + ", byte " + (position - 1) + ")");
    }
}
