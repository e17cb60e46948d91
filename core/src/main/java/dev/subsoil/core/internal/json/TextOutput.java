package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.PlainTree;
import dev.subsoil.core.internal.text.Characters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has Jackson print a document as the same text on every JVM and system, and refuses one that the reader would. */
final class TextOutput extends GeneratorOutput {
    // The JDK's own digits for a double differ between its versions, and those of Jackson's fast writer do not.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** From here on a double is printed with an exponent. */
    private static final double LARGEST_PLAIN = 1e7;

    private int values = 1;
    private long characters;

    /** A document, and the number of objects, lists and scalars in it. */
    record Printed(String text, int values) {}

    private TextOutput(JsonGenerator generator) {
        super(generator);
    }

    static String compact(Consumer<Output> writer) {
        return print(writer, null).text();
    }

    static String pretty(Consumer<Output> writer) {
        return print(writer, new Indentation(PlainTree.of(writer))).text() + "\n";
    }

    static Printed print(Consumer<Output> writer, @Nullable Indentation indentation) {
        Pieces printed = new Pieces();
        TextOutput out;
        try (JsonGenerator generator = FACTORY.createGenerator(printed)) {
            out = new TextOutput(generator.setPrettyPrinter(indentation));
            writer.accept(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Writing a string cannot fail.
        }
        String text = escapeHalves(String.join("", printed.pieces));
        if (text.length() > SaveFiles.MAX_BYTES / 3) {
            JsonLimits.requireSize(text.chars().mapToLong(TextOutput::utf8Bytes).sum());
        }
        return new Printed(text, out.values);
    }

    boolean isCompact() {
        return generator.getPrettyPrinter() == null;
    }

    /** Writes a value that has been printed before. */
    void paste(Printed value) {
        values += value.values() - 1;
        characters += value.text().length();
        try {
            generator.writeRawValue(value.text());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Output key(String name) {
        count(name, JsonLimits.MAX_KEY);
        return super.key(name);
    }

    @Override
    public void text(String value) {
        count(value, JsonLimits.MAX_STRING);
        super.text(value);
    }

    /** Leaves out a needless {@code .0}, but not that of -0.0. */
    @Override
    public void number(double value) {
        if (Math.abs(value) < LARGEST_PLAIN && Double.compare(value, (int) value) == 0) {
            super.number((long) value);
        } else {
            super.number(value);
        }
    }

    @Override
    protected void close(boolean isList) {
        values += generator.getOutputContext().getEntryCount();
        JsonLimits.requireValues(values);
        super.close(isList);
    }

    /** Stops a document that is too large before it has filled the heap. */
    private void count(String text, int longest) {
        if (text.length() > longest) {
            throw JsonLimits.valueTooLong();
        }
        characters += text.length();
        JsonLimits.requireSize(characters);
    }

    /** UTF-8 has no bytes for half of a surrogate pair, and Jackson escapes either both halves or neither. */
    private static String escapeHalves(String text) {
        StringBuilder escaped = new StringBuilder();
        int done = 0;
        for (int half = Characters.loneSurrogate(text, 0); half >= 0; half = Characters.loneSurrogate(text, done)) {
            escaped.append(text, done, half).append(Characters.escape(text.charAt(half)));
            done = half + 1;
        }
        if (done == 0) {
            return text;
        }
        String whole = escaped.append(text, done, text.length()).toString();
        Json.parse(whole, new Problems()); // The parser refuses such an escape in a key.
        return whole;
    }

    /** A surrogate is half of a character of four bytes. */
    private static int utf8Bytes(int unit) {
        return unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate((char) unit) ? 2 : 3;
    }

    /** A {@code StringWriter} would take a sixth of the time of a save, as it copies one character at a time. */
    private static final class Pieces extends Writer {
        final List<String> pieces = new ArrayList<>();

        @Override
        public void write(char[] buffer, int offset, int length) {
            pieces.add(new String(buffer, offset, length));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
