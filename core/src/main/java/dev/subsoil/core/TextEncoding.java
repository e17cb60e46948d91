package dev.subsoil.core;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Recognises the Unicode encoding of a file whose first character is ASCII or a byte-order mark. */
final class TextEncoding {
    private TextEncoding() {}

    static String decode(byte[] bytes) {
        Charset charset = detect(bytes);
        requireWellFormed(bytes, charset);
        // Skipped as bytes: a string that held the mark would take twice the memory.
        byte[] mark = "\uFEFF".getBytes(charset);
        int start =
                Arrays.equals(Arrays.copyOf(bytes, mark.length), mark) && bytes.length >= mark.length ? mark.length : 0;
        return new String(bytes, start, bytes.length - start, charset);
    }

    private static Charset detect(byte[] bytes) {
        if (bytes.length >= 4 && bytes[0] == 0 && bytes[1] == 0) {
            return Charset.forName("UTF-32BE");
        } else if (bytes.length >= 4 && bytes[2] == 0 && bytes[3] == 0) {
            return Charset.forName("UTF-32LE");
        } else if (bytes.length >= 2 && (bytes[0] == 0 || bytes[0] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16BE;
        } else if (bytes.length >= 2 && (bytes[1] == 0 || bytes[0] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    /** Decodes through a small buffer, so that checking a large file takes no memory. */
    private static void requireWellFormed(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        char[] chunk = new char[4096];
        int line = 1;
        CoderResult result;
        do {
            CharBuffer out = CharBuffer.wrap(chunk);
            result = decoder.decode(in, out, true);
            for (int i = 0; i < out.position(); i++) {
                line += chunk[i] == '\n' ? 1 : 0;
            }
        } while (result.isOverflow());
        if (result.isError()) {
            String message = "byte " + in.position() + " is not " + charset.name()
                    + " text; the file is cut short or in another encoding, so save it as UTF-8";
            throw new InvalidDataException(List.of(new Problem("", line, message)));
        }
    }
}
