package dev.subsoil.mines.internal.guess;

/**
 * The wins that a search found for sets of layouts, by the sum of their scrambled masks. It never grows, since that
 * would stall a frame: of two entries that share a place, the one with fewer wins, which was cheaper to find, makes way.
 */
final class Memo {
    private static final int SLOTS_PER_LAYOUT = 8;
    private static final int MOST_SLOTS = 1 << 16;

    private final long[] keys;

    /** The wins if they are exact, an upper bound negated if not, and 0 in an empty slot. */
    private final int[] values;

    Memo(int layouts) {
        keys = new long[Math.min(MOST_SLOTS, 2 * SLOTS_PER_LAYOUT * Integer.highestOneBit(layouts | 1))];
        values = new int[keys.length];
    }

    static long scramble(long layout) {
        long mixed = (layout + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 29;
    }

    /** Returns the exact wins, or a bound that is no more than {@code floor}, or else 0. */
    int get(long key, int floor) {
        int slot = slot(key);
        int value = keys[slot] == key ? values[slot] : 0;
        return value > 0 ? value : -value <= floor ? -value : 0;
    }

    void put(long key, int wins, boolean exact) {
        int slot = slot(key);
        keys[slot] = key;
        values[slot] = exact ? wins : -wins;
    }

    /** Returns the slot of a pair that holds a key, or else the one to overwrite. */
    private int slot(long key) {
        int slot = (int) key & (keys.length - 1);
        int other = slot ^ 1;
        if (keys[slot] == key || keys[other] == key) {
            return keys[slot] == key ? slot : other;
        }
        return Math.abs(values[slot]) <= Math.abs(values[other]) ? slot : other;
    }
}
