package dev.subsoil.dig.internal.save;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.dig.internal.field.Earth;
import java.util.BitSet;
import java.util.List;

/** The checksum from edition 2 on: a polynomial of the values, which takes one multiplication each. It is frozen. */
final class QuickHasher extends StateHasher {
    private static final long FACTOR = 0xD1342543DE82EF95L;

    private final Checksum finish = new Checksum();
    private long hash;

    @Override
    void begin() {
        hash = 1;
    }

    @Override
    void add(long value) {
        hash = hash * FACTOR + value;
    }

    @Override
    long result() {
        return finish.reset().add(hash).value();
    }

    @Override
    public List<Long> ids(String key, List<Long> serials, String prefix) {
        add(serials.size());
        for (int i = 0; i < serials.size(); i++) {
            add(serials.get(i));
        }
        return serials;
    }

    @Override
    public BitSet indexes(String key, BitSet indexes, int limit) {
        for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
            add(index);
        }
        add(-1);
        return indexes;
    }

    @Override
    public long flags(String key, long bits, int count) {
        add(bits);
        return bits;
    }

    @Override
    public void random(String key, Xoshiro rng) {
        for (int word = 0; word < 4; word++) {
            // In halves, since a polynomial barely notices the top bits of a value.
            add(rng.stateWord(word) >>> 32);
            add(rng.stateWord(word) & 0xFFFF_FFFFL);
        }
    }

    @Override
    public void earth(String key, Earth earth) {
        hash = earth.addMasksTo(hash, FACTOR);
    }
}
