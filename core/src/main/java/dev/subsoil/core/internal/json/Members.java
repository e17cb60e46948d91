package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The members of a JSON object, in order. A large config is mostly objects of two to four keys, and an array holds
 * those in a third of the memory that Jackson's own map takes.
 */
final class Members extends AbstractMap<String, JsonNode> {
    /** Past this many, searching the array is slower than hashing. */
    static final int MOST_IN_ARRAY = 8;

    /** Keys and values by turns. */
    private Object[] slots = new Object[6];

    private int used;
    private @Nullable Map<String, JsonNode> many;

    @Override
    public int size() {
        return many != null ? many.size() : used / 2;
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public @Nullable JsonNode get(Object key) {
        if (many != null) {
            return many.get(key);
        }
        int slot = slotOf(key);
        return slot < used ? (JsonNode) slots[slot + 1] : null;
    }

    @Override
    public @Nullable JsonNode put(String key, JsonNode value) {
        if (many == null && used == 2 * MOST_IN_ARRAY) {
            many = new LinkedHashMap<>(this);
            slots = new Object[0];
        }
        if (many != null) {
            return many.put(key, value);
        }
        int slot = slotOf(key);
        if (slot == slots.length) {
            slots = Arrays.copyOf(slots, slot + 4);
        }
        JsonNode old = slot < used ? (JsonNode) slots[slot + 1] : null;
        slots[slot] = key;
        slots[slot + 1] = value;
        used = Math.max(used, slot + 2);
        return old;
    }

    @Override
    public Set<Entry<String, JsonNode>> entrySet() {
        return many != null ? many.entrySet() : new Entries();
    }

    private int slotOf(Object key) {
        int slot = 0;
        while (slot < used && !slots[slot].equals(key)) {
            slot += 2;
        }
        return slot;
    }

    private final class Entries extends AbstractSet<Entry<String, JsonNode>> {
        @Override
        public int size() {
            return used / 2;
        }

        @Override
        public Iterator<Entry<String, JsonNode>> iterator() {
            return new Iterator<>() {
                private int slot;

                @Override
                public boolean hasNext() {
                    return slot < used;
                }

                @Override
                public Entry<String, JsonNode> next() {
                    if (!hasNext()) {
                        throw new NoSuchElementException();
                    }
                    slot += 2;
                    return new SimpleImmutableEntry<>((String) slots[slot - 2], (JsonNode) slots[slot - 1]);
                }

                @Override
                public void remove() {
                    System.arraycopy(slots, slot, slots, slot - 2, used - slot);
                    slot -= 2;
                    used -= 2;
                }
            };
        }
    }
}
