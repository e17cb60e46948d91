package dev.subsoil.core.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns bytes into text, in the encoding that Jackson finds for them, and refuses what is not text. */
public final class TextEncoding {
    private static final int LAST_ASCII = 0x7F;
    private static final int LAST_LATIN_1 = 0xFF;

    /** Makes the exception for bytes that are refused. A line of 0 stands for the whole file. */
    public interface Refusal {
        RuntimeException at(int line, String message);
    }

    private TextEncoding() {}

    public static String decode(byte[] bytes, CodingErrorAction onMalformed, Refusal refusal) {
        Charset charset = new Detector().charsetOf(bytes, refusal);
        // Skipped as bytes: a string that held the mark would take twice the memory.
        byte[] mark = "\uFEFF".getBytes(charset);
        int start = Arrays.equals(Arrays.copyOf(bytes, Math.min(bytes.length, mark.length)), mark) ? mark.length : 0;
        int widest = widestCharacter(bytes, start, charset.newDecoder().onMalformedInput(onMalformed), refusal);
        // The bytes, and the buffers that the JDK makes a string through.
        int copies = widest <= LAST_ASCII ? 2 : widest <= LAST_LATIN_1 ? 3 : 5;
        Heap heap = Heap.ofThisJvm();
        if (!heap.holds((long) copies * bytes.length)) {
            throw refusal.at(0, heap.refusal());
        }
        return new String(bytes, start, bytes.length - start, charset);
    }

    /** Decodes through a small buffer, so that checking a large file takes no memory. */
    private static int widestCharacter(byte[] bytes, int start, CharsetDecoder decoder, Refusal refusal) {
        ByteBuffer in = ByteBuffer.wrap(bytes, start, bytes.length - start);
        char[] chunk = new char[4096];
        int widest = 0;
        int line = 1;
        CoderResult result;
        do {
            CharBuffer out = CharBuffer.wrap(chunk);
            result = decoder.decode(in, out, true);
            for (int i = 0; i < out.position(); i++) {
                line += chunk[i] == '\n' ? 1 : 0;
                widest = Math.max(widest, chunk[i]);
            }
        } while (result.isOverflow());
        if (result.isError()) {
            throw refusal.at(
                    line,
                    notText(
                            bytes,
                            "byte " + in.position() + " is not "
                                    + decoder.charset().name() + " text"));
        }
        return widest;
    }

    private static String notText(byte[] bytes, String finding) {
        // No encoding begins a text with four zeros.
        return bytes.length >= Integer.BYTES && ByteBuffer.wrap(bytes).getInt() == 0
                ? Characters.NUL_DAMAGE
                : finding + "; the file is cut short or in another encoding, so save it as UTF-8";
    }

    /** Jackson gives the context that its detection needs only to a subclass. */
    private static final class Detector extends JsonFactory {
        private static final long serialVersionUID = 1;

        Charset charsetOf(byte[] bytes, Refusal refusal) {
            byte[] head = "    ".getBytes(StandardCharsets.US_ASCII); // Jackson looks for a mark only in four bytes.
            System.arraycopy(bytes, 0, head, 0, Math.min(bytes.length, head.length));
            IOContext context = _createContext(_createContentReference(head), false);
            try {
                return Charset.forName(new ByteSourceJsonBootstrapper(context, head, 0, head.length)
                        .detectEncoding()
                        .getJavaName());
            } catch (IOException unknownByteOrder) {
                throw refusal.at(1, notText(bytes, "the first bytes are not Unicode text"));
            }
        }
    }
}
