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
import java.util.stream.IntStream;

/** Turns bytes into text. Jackson finds whether they are UTF-8, UTF-16 or UTF-32, and passes over a byte-order mark. */
public final class Unicode {
    private static final JsonFactory FACTORY = new JsonFactory();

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
        if (bytes.length < Integer.BYTES && EMPTY.contains(new String(bytes, StandardCharsets.ISO_8859_1))) {
            return "";
        }
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            // A parser takes UTF-16 and UTF-32 through a reader, and stands on the first character of UTF-8.
            if (parser.getInputSource() instanceof Reader reader) {
                requireRoom(bytes, false);
                return readAll(reader);
            }
            int start = (int) parser.currentLocation().getByteOffset();
            requireRoom(bytes, IntStream.range(start, bytes.length).allMatch(index -> bytes[index] >= 0));
            return new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8);
        } catch (IOException notUnicode) {
            boolean zeroed =
                    ByteBuffer.wrap(Arrays.copyOf(bytes, Integer.BYTES)).getInt() == 0;
            throw refusal(1, zeroed ? Characters.NUL_DAMAGE : OTHER_ENCODING);
        }
    }

    /** ASCII is only copied. Other text goes through buffers of two bytes a character. */
    private static void requireRoom(byte[] bytes, boolean isAscii) {
        Heap heap = Heap.ofThisJvm();
        if (!heap.holds((isAscii ? 2L : 5L) * bytes.length)) {
            throw refusal(0, heap.refusal());
        }
    }

    private static String readAll(Reader reader) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] chunk = new char[4096];
        for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
            text.append(chunk, 0, count);
        }
        return text.toString();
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
