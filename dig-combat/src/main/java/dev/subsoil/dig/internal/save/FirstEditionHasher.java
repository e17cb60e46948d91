package dev.subsoil.dig.internal.save;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.dig.internal.field.Earth;
import java.util.BitSet;
import java.util.List;

/** The checksum of edition 1, which takes in lists and the generator as the characters of their JSON. It is frozen. */
final class FirstEditionHasher extends StateHasher {
    private final Checksum sum = new Checksum();

    @Override
    void begin() {
        sum.reset();
    }

    @Override
    void add(long value) {
        sum.add(value);
    }

    @Override
    long result() {
        return sum.value();
    }

    @Override
    public List<Long> ids(String key, List<Long> serials, String prefix) {
        add('[');
        for (int i = 0; i < serials.size(); i++) {
            addCharacters(i == 0 ? "\"" : ",\"");
            addCharacters(prefix);
            addDigits(serials.get(i));
            add('"');
        }
        add(']');
        return serials;
    }

    @Override
    public BitSet indexes(String key, BitSet indexes, int limit) {
        add('[');
        for (int index = indexes.nextSetBit(0); index >= 0; ) {
            addDigits(index);
            index = indexes.nextSetBit(index + 1);
            addCharacters(index < 0 ? "" : ",");
        }
        add(']');
        return indexes;
    }

    @Override
    public long flags(String key, long bits, int count) {
        for (int i = 0; i < count; i++) {
            add(i == 0 ? '[' : ',');
            addCharacters((bits >> i & 1) != 0 ? "true" : "false");
        }
        add(']');
        return bits;
    }

    @Override
    public void random(String key, Xoshiro rng) {
        for (int word = 0; word < 4; word++) {
            addCharacters(word == 0 ? "[\"" : ",\"");
            for (int shift = 60; shift >= 0; shift -= 4) {
                add("0123456789abcdef".charAt((int) (rng.stateWord(word) >>> shift & 15)));
            }
            add('"');
        }
        add(']');
    }

    @Override
    public void earth(String key, Earth earth) {
        for (int cell = 0; cell < earth.grid.size(); cell++) {
            add(earth.masks(cell));
        }
    }

    private void addDigits(long number) {
        if (number >= 10) {
            addDigits(number / 10);
        }
        add('0' + number % 10);
    }
}
