package dev.subsoil.dig.internal.config.file;

import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.internal.json.ShapeCodec;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the codec of any part of a config, for a host's own {@code ObjectMapper}. */
public final class ValueJson {
    private static final List<Entry<?>> ENTRIES = entries();

    private ValueJson() {}

    private record Entry<T>(Class<T> type, Codec<T> codec) {
        JsonNode write(Object value) {
            return codec.write(type.cast(value));
        }
    }

    private static List<Entry<?>> entries() {
        List<Entry<?>> entries = new ArrayList<>(List.of(new Entry<>(DigCombatConfig.class, ConfigFile.CODEC)));
        collect(new ConfigKeys(), entries);
        return List.copyOf(entries);
    }

    /** Lists a shape if it has a type of its own, and every such shape inside it. */
    private static <T> void collect(Shape<T> shape, List<Entry<?>> entries) {
        if (shape instanceof Struct<T> struct) {
            entries.add(new Entry<>(struct.type, new ShapeCodec<>(struct)));
            struct.keysOf(struct.blank()).forEach(key -> collect(key.shape, entries));
        } else if (shape instanceof Union<T> union) {
            entries.add(new Entry<>(union.type, new ShapeCodec<>(union)));
        } else if (shape instanceof Converted<T, ?> converted) {
            entries.add(new Entry<>(converted.type, new ShapeCodec<>(converted)));
        } else if (shape instanceof Containers.Holder holder) {
            collect(holder.element(), entries);
        }
    }

    private static Entry<?> entryFor(Class<?> type) {
        return ENTRIES.stream()
                .filter(entry -> entry.type().isAssignableFrom(type))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(type.getName() + " has no JSON form"));
    }

    private static Codec<Object> codecFor(Class<?> type) {
        return Codec.of(
                (node, at) -> read(type, node, at),
                value -> entryFor(value.getClass()).write(value));
    }

    /** One codec reads every weapon, or every difficulty, and the host may have asked for just one sort. */
    private static Object read(Class<?> type, JsonNode node, Place at) {
        Object value = entryFor(type).codec().read(node, at);
        if (!type.isInstance(value)) {
            at.expected("a " + type.getSimpleName(), node);
        }
        return value;
    }

    /** Writes whichever type it meets. */
    public static final class Writer extends CodecSerializer<Object> {
        public Writer() {
            super(codecFor(Object.class));
        }
    }

    /** Reads the type that the host's field declares. */
    public static final class Reader extends CodecDeserializer<Object> implements ContextualDeserializer {
        public Reader() {
            this(Object.class);
        }

        private Reader(Class<?> type) {
            super(codecFor(type));
        }

        @Override
        public Reader createContextual(DeserializationContext context, @Nullable BeanProperty property) {
            return new Reader(context.getContextualType().getRawClass());
        }
    }
}
