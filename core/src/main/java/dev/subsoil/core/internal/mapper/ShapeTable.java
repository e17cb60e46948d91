package dev.subsoil.core.internal.mapper;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.json.GeneratorOutput;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shapes of some types, through which a host's own mapper writes and reads them. An annotation can name only a
 * class, so each table has its own {@link Writer} and {@link Reader}. A refusal travels as the cause of the exception
 * that the mapper is declared to throw.
 */
public final class ShapeTable {
    private final List<Entry<?>> entries;

    private record Entry<T>(Class<T> type, Shape<T> shape) {
        void write(Object value, Output out) {
            shape.write(type.cast(value), out);
        }
    }

    public ShapeTable() {
        this(List.of());
    }

    private ShapeTable(List<Entry<?>> entries) {
        this.entries = entries;
    }

    /** Returns a table with one more shape, which serves the subtypes too. The first that fits a type is used. */
    public <T> ShapeTable with(Class<T> type, Shape<T> shape) {
        List<Entry<?>> more = new ArrayList<>(entries);
        more.add(new Entry<>(type, shape));
        return new ShapeTable(more);
    }

    /** Returns the shape of a type. That of a subtype is its parent's, and so reads the other subtypes too. */
    @SuppressWarnings("unchecked") // The entry's type is T or above it.
    public <T> Shape<T> shapeOf(Class<T> type) {
        return (Shape<T>) entryFor(type).shape();
    }

    private Entry<?> entryFor(Class<?> type) {
        for (Entry<?> entry : entries) {
            if (entry.type().isAssignableFrom(type)) {
                return entry;
            }
        }
        throw new IllegalArgumentException(type.getName() + " has no JSON form");
    }

    /** Writes whichever type it meets. */
    public abstract static class Writer extends JsonSerializer<Object> {
        private final ShapeTable table;

        protected Writer(ShapeTable table) {
            this.table = table;
        }

        @Override
        public final void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            try {
                table.entryFor(value.getClass()).write(value, new GeneratorOutput(out));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            } catch (InvalidDataException e) {
                throw JsonMappingException.from(out, e.getMessage(), e);
            }
        }
    }

    /** Reads the type that the host's field declares. */
    public static class Reader extends JsonDeserializer<Object> implements ContextualDeserializer {
        private final ShapeTable table;
        private final Class<?> declared;

        protected Reader(ShapeTable table) {
            this(table, Object.class);
        }

        private Reader(ShapeTable table, Class<?> declared) {
            this.table = table;
            this.declared = declared;
        }

        @Override
        public final Reader createContextual(DeserializationContext context, @Nullable BeanProperty property) {
            return new Reader(table, context.getContextualType().getRawClass());
        }

        @Override
        public final Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
            try {
                return Json.read(in, this::read);
            } catch (InvalidDataException e) {
                throw JsonMappingException.from(in, e.getMessage(), e);
            }
        }

        /** One shape reads every weapon, or every difficulty, and the host may have asked for just one sort. */
        private Object read(JsonNode node, Place at) {
            Object value = table.entryFor(declared).shape().read(node, at);
            if (!declared.isInstance(value)) {
                at.expected("a " + declared.getSimpleName(), node);
            }
            return value;
        }
    }
}
