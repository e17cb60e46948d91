package dev.subsoil.core.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Turns bytes into text. Jackson finds whether they are UTF-8, UTF-16 or UTF-32, and passes over a byte-order mark. */
public final class Unicode {
    /** Without a pool of names, a parser takes any bytes through a {@code Reader}. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    /** The bytes, and two for each character both in the builder and in the string. */
    private static final int COPIES = 5;

    /** What Windows saves for an empty text. It is too short for Jackson to judge. */
    private static final List<String> EMPTY = List.of("\u00EF\u00BB\u00BF", "\u00FF\u00FE", "\u00FE\u00FF");

    private static final String OTHER_ENCODING = "this is not UTF-8 text; the file is cut short or in another encoding,"
            + " such as Windows-1252, so save it as UTF-8 (\"CSV UTF-8\" in a spreadsheet)";

    private Unicode() {}

    /** Refuses bytes that are no character. */
    public static String decode(byte[] bytes) {
        String text = decodeLeniently(bytes);
        int replaced = text.indexOf('\uFFFD');
        if (replaced >= 0 && !isUtf8(bytes)) {
            throw refusal(Characters.lineOf(text, replaced), OTHER_ENCODING);
        }
        return text;
    }

    /** Gives U+FFFD for bytes that are no character. */
    public static String decodeLeniently(byte[] bytes) {
        Heap heap = Heap.ofThisJvm();
        if (!heap.holds((long) COPIES * bytes.length)) {
            throw refusal(0, heap.refusal());
        } else if (bytes.length < Integer.BYTES && EMPTY.contains(new String(bytes, StandardCharsets.ISO_8859_1))) {
            return "";
        }
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            Reader reader = (Reader) parser.getInputSource();
            StringBuilder text = new StringBuilder(bytes.length);
            char[] chunk = new char[4096];
            for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
                text.append(chunk, 0, count);
            }
            return text.toString();
        } catch (IOException notUnicode) {
            boolean zeroed =
                    ByteBuffer.wrap(Arrays.copyOf(bytes, Integer.BYTES)).getInt() == 0;
            throw refusal(1, zeroed ? Characters.NUL_DAMAGE : OTHER_ENCODING);
        }
    }

    private static boolean isUtf8(byte[] bytes) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private static InvalidDataException refusal(int line, String message) {
        return new InvalidDataException(List.of(new Problem("", line, message)));
    }
}
