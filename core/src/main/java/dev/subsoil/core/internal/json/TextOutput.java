package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.PlainTree;
import dev.subsoil.core.internal.text.Characters;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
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

    private TextOutput(JsonGenerator generator) {
        super(generator);
    }

    static String compact(Consumer<Output> writer) {
        return print(writer, null);
    }

    static String pretty(Consumer<Output> writer) {
        return print(writer, new Indentation(PlainTree.of(writer)));
    }

    private static String print(Consumer<Output> writer, @Nullable Indentation indentation) {
        StringWriter printed = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(printed)) {
            writer.accept(new TextOutput(generator.setPrettyPrinter(indentation)));
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Writing a string cannot fail.
        }
        String text =
                escapeHalves(printed.append(indentation == null ? "" : "\n").toString());
        if (text.length() > SaveFiles.MAX_BYTES / 3) {
            JsonLimits.requireSize(text.chars().mapToLong(TextOutput::utf8Bytes).sum());
        }
        return text;
    }

    @Override
    public Output key(String name) {
        count(name, JsonLimits.MAX_KEY);
        if (Characters.loneSurrogate(name, 0) >= 0) {
            throw new InvalidDataException(Words.shorten(name), Characters.HALF_IN_KEY);
        }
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
        return done == 0 ? text : escaped.append(text, done, text.length()).toString();
    }

    /** A surrogate is half of a character of four bytes. */
    private static int utf8Bytes(int unit) {
        return unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate((char) unit) ? 2 : 3;
    }
}
