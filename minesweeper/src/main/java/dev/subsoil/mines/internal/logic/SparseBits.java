package dev.subsoil.mines.internal.logic;

import java.util.Arrays;

/** A set of cells in which the next member is found quickly, however far off it is on a large board. */
public final class SparseBits {
    private final long[] words;

    /** A bit for each word that may hold a member. It is cleared when a search finds the word empty. */
    private final long[] usedWords;

    public SparseBits(int length) {
        this.words = new long[length / Long.SIZE + 1];
        this.usedWords = new long[words.length / Long.SIZE + 1];
    }

    public void add(int cell) {
        words[cell >> 6] |= 1L << cell;
        usedWords[cell >> 12] |= 1L << (cell >> 6);
    }

    public void remove(int cell) {
        words[cell >> 6] &= ~(1L << cell);
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    void copyFrom(SparseBits other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
        System.arraycopy(other.usedWords, 0, usedWords, 0, usedWords.length);
    }

    /** Returns the first member at or after a cell, or -1. */
    public int next(int from) {
        long bits = words[from >> 6] & (-1L << from);
        return bits != 0 ? (from & ~63) | Long.numberOfTrailingZeros(bits) : firstFromWord((from >> 6) + 1);
    }

    private int firstFromWord(int first) {
        for (int block = first >> 6; block < usedWords.length; block++) {
            long used = usedWords[block] & (block == first >> 6 ? -1L << first : -1L);
            for (; used != 0; used &= used - 1) {
                int word = block << 6 | Long.numberOfTrailingZeros(used);
                if (words[word] != 0) {
                    return word << 6 | Long.numberOfTrailingZeros(words[word]);
                }
                usedWords[block] &= ~(1L << word);
            }
        }
        return -1;
    }
}
