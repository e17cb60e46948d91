package dev.subsoil.dig.internal.save;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.dig.internal.field.Earth;
import java.util.List;
import java.util.function.IntFunction;

/** Makes the checksum from the values alone, so that neither a key's name nor the memory layout can change it. */
final class StateHasher extends StateVisitor {
    final Checksum sum = new Checksum();

    @Override
    long number(String key, long value, long min, long max, int perUnit) {
        sum.add(value);
        return value;
    }

    @Override
    boolean flag(String key, boolean value) {
        sum.add(value);
        return value;
    }

    @Override
    int name(String key, int index, List<String> names) {
        sum.add(index);
        return index;
    }

    @Override
    long id(String key, long serial, String prefix) {
        sum.add(serial);
        return serial;
    }

    @Override
    <T> T value(String key, T value, Codec<T> codec) {
        Json.compact(codec.write(value)).chars().forEach(sum::add);
        return value;
    }

    @Override
    void earth(String key, Earth earth) {
        for (int cell = 0; cell < earth.ground.size(); cell++) {
            sum.add(earth.masks(cell));
        }
    }

    @Override
    void object(String key, Runnable fields) {
        fields.run();
    }

    @Override
    void absent(String key) {}

    @Override
    <T> List<T> list(String key, List<T> items, int min, int max, IntFunction<T> fresh, Element<T> fields) {
        sum.add(items.size());
        for (int i = 0; i < items.size(); i++) {
            fields.visit(items.get(i), i);
        }
        return items;
    }
}
