package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A codec for a type with a builder, declared key by key. Each method returns a new codec.
 *
 * @param <T> the type
 * @param <B> its builder
 */
public final class ObjectCodec<T, B> implements Codec<T> {
    private record Key<T, B>(
            String name, BiConsumer<Fields, B> reader, BiConsumer<T, ObjectNode> writer, Supplier<ObjectNode> schema) {}

    private final Supplier<B> builder;
    private final Function<B, T> build;
    private final List<Key<T, B>> keys;

    private ObjectCodec(Supplier<B> builder, Function<B, T> build, List<Key<T, B>> keys) {
        this.builder = builder;
        this.build = build;
        this.keys = keys;
    }

    public static <T, B> ObjectCodec<T, B> of(Supplier<B> builder, Function<B, T> build) {
        return new ObjectCodec<>(builder, build, List.of());
    }

    /** Adds a key that must be there. */
    public <V> ObjectCodec<T, B> required(String name, Codec<V> codec, Function<T, V> get, BiConsumer<B, V> set) {
        return with(new Key<>(
                name,
                (fields, into) -> set.accept(into, fields.get(name, codec)),
                (value, json) -> json.set(name, codec.write(get.apply(value))),
                codec::schema));
    }

    /** Adds a key for which the builder has a default. It is always written. */
    public <V> ObjectCodec<T, B> defaulted(String name, Codec<V> codec, Function<T, V> get, BiConsumer<B, V> set) {
        return optional(name, codec, value -> Optional.of(get.apply(value)), set);
    }

    /** Adds a key that is left out when it has no value. */
    public <V> ObjectCodec<T, B> optional(
            String name, Codec<V> codec, Function<T, Optional<V>> get, BiConsumer<B, V> set) {
        return with(new Key<>(
                name,
                (fields, into) -> fields.find(name, codec).ifPresent(found -> set.accept(into, found)),
                (value, json) -> get.apply(value).ifPresent(present -> json.set(name, codec.write(present))),
                () -> Codecs.anyOf(codec.schema(), Codecs.type("null"))));
    }

    /** Gives the key that was added last its description in the schema. */
    public ObjectCodec<T, B> doc(String description) {
        List<Key<T, B>> changed = new ArrayList<>(keys);
        Key<T, B> key = changed.remove(changed.size() - 1);
        changed.add(new Key<>(
                key.name(), key.reader(), key.writer(), () -> key.schema().get().put("description", description)));
        return new ObjectCodec<>(builder, build, changed);
    }

    private ObjectCodec<T, B> with(Key<T, B> key) {
        List<Key<T, B>> grown = new ArrayList<>(keys);
        grown.add(key);
        return new ObjectCodec<>(builder, build, grown);
    }

    @Override
    public T read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        B into = builder.get();
        keys.forEach(key -> key.reader().accept(fields, into));
        return fields.end(build.apply(into));
    }

    @Override
    public ObjectNode write(T value) {
        ObjectNode json = Json.object();
        keys.forEach(key -> key.writer().accept(value, json));
        return json;
    }

    /** Marks no key as required, since a file that extends another lists only what differs. */
    @Override
    public ObjectNode schema() {
        ObjectNode schema = Codecs.type("object").put("additionalProperties", false);
        ObjectNode properties = schema.putObject("properties");
        keys.forEach(key -> properties.set(key.name(), key.schema().get()));
        return schema;
    }
}
