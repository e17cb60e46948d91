package dev.subsoil.mines.internal.guess;

/** The wins that a search found for sets of layouts, by the sum of their scrambled masks. */
final class Memo {
    private long[] keys = new long[256];

    /** The wins if they are exact, an upper bound negated if not, and 0 in an empty slot. */
    private int[] values = new int[keys.length];

    private int size;

    static long scramble(long layout) {
        long mixed = (layout + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 29;
    }

    /** Returns the exact wins, or a bound that is no more than {@code floor}, or else 0. */
    int get(long key, int floor) {
        int value = values[slot(key)];
        return value > 0 ? value : -value <= floor ? -value : 0;
    }

    void put(long key, int wins, boolean exact) {
        int slot = slot(key);
        size += values[slot] == 0 ? 1 : 0;
        keys[slot] = key;
        values[slot] = exact ? wins : -wins;
        if (2 * size > keys.length) {
            grow();
        }
    }

    private int slot(long key) {
        int slot = (int) key & (keys.length - 1);
        while (values[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldValues = values;
        keys = new long[4 * oldKeys.length];
        values = new int[keys.length];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldValues[old] != 0) {
                int slot = slot(oldKeys[old]);
                keys[slot] = oldKeys[old];
                values[slot] = oldValues[old];
            }
        }
    }
}
