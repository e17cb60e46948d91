package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.subsoil.core.internal.schema.Output;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Passes a document to one of Jackson's generators. A failure of its stream is thrown unchecked. */
public class GeneratorOutput extends Output {
    final JsonGenerator generator;

    public GeneratorOutput(JsonGenerator generator) {
        this.generator = generator;
    }

    @Override
    public Output key(String name) {
        try {
            generator.writeFieldName(name);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void text(String value) {
        try {
            generator.writeString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void number(long value) {
        try {
            if (value == (int) value) {
                generator.writeNumber((int) value);
            } else {
                generator.writeNumber(value);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void number(double value) {
        try {
            generator.writeNumber(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void flag(boolean value) {
        try {
            generator.writeBoolean(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void nothing() {
        try {
            generator.writeNull();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected void open(boolean isList) {
        try {
            if (isList) {
                generator.writeStartArray();
            } else {
                generator.writeStartObject();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected void close(boolean isList) {
        try {
            if (isList) {
                generator.writeEndArray();
            } else {
                generator.writeEndObject();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
