package dev.subsoil.dig.match;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Bytes that are written at their end and read from a cursor. Reading past the end, or a value out of range, gives 0 and
 * is remembered, so a parser asks once, when it is done, and nothing that a stranger sends can throw.
 */
final class Bytes {
    private static final int LOW_SEVEN = 0x7F;
    private static final int MORE = 0x80;

    byte[] array;
    int length;
    int cursor;
    boolean failed;

    Bytes(int capacity) {
        array = new byte[capacity];
    }

    /** Reads another's array from now on. */
    Bytes wrap(byte[] bytes, int from, int end) {
        array = bytes;
        cursor = from;
        length = end;
        failed = false;
        return this;
    }

    void reserve(int capacity) {
        if (capacity > array.length) {
            array = Arrays.copyOf(array, Math.max(capacity, array.length + array.length / 2));
        }
    }

    Bytes put(int oneByte) {
        reserve(length + 1);
        array[length++] = (byte) oneByte;
        return this;
    }

    Bytes putShort(int value) {
        return put(value >> 8).put(value);
    }

    Bytes putInt(int value) {
        return putShort(value >> 16).putShort(value);
    }

    /** Takes seven bits a byte, so that a small number is short. */
    Bytes putNumber(long value) {
        long rest = value;
        for (; (rest & ~LOW_SEVEN) != 0; rest >>>= 7) {
            put((int) rest | MORE);
        }
        return put((int) rest);
    }

    Bytes putSigned(long value) {
        return putNumber((value << 1) ^ (value >> 63));
    }

    Bytes put(byte[] bytes, int from, int count) {
        reserve(length + count);
        System.arraycopy(bytes, from, array, length, count);
        length += count;
        return this;
    }

    Bytes putText(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return putNumber(bytes.length).put(bytes, 0, bytes.length);
    }

    int remaining() {
        return length - cursor;
    }

    int get() {
        return cursor < length ? array[cursor++] & 0xFF : fail();
    }

    int getShort() {
        return get() << 8 | get();
    }

    int getInt() {
        return getShort() << 16 | getShort();
    }

    /** Reads a number from 0 to {@code most}. */
    int getNumber(int most) {
        long value = getLong();
        return value >= 0 && value <= most ? (int) value : fail();
    }

    long getSigned() {
        long value = getLong();
        return (value >>> 1) ^ -(value & 1);
    }

    String getText() {
        int count = getNumber(Integer.MAX_VALUE);
        if (failed || count > remaining()) {
            fail();
            return "";
        }
        cursor += count;
        return new String(array, cursor - count, count, StandardCharsets.UTF_8);
    }

    int fail() {
        failed = true;
        return 0;
    }

    private long getLong() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = get();
            value |= (long) (next & LOW_SEVEN) << shift;
            if (next < MORE) {
                return value;
            }
        }
        return fail();
    }
}
