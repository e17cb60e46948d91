package dev.subsoil.mines.internal.grid;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * An immutable set of cells, one bit each. Every row ends in a spare bit that stays clear, so that shifting the whole
 * set sideways never carries a cell into the next row.
 */
public final class CellSet {
    private final Grid grid;
    private final int stride;
    private final long[] words;

    private CellSet(Grid grid, long[] words) {
        this.grid = grid;
        this.stride = grid.width() + 1;
        this.words = words;
    }

    public static CellSet of(Grid grid, IntPredicate contains) {
        int width = grid.width();
        long[] words = wordsFor(grid);
        for (int y = 0, index = 0; y < grid.height(); y++) {
            for (int bit = y * (width + 1), end = bit + width; bit < end; ) {
                int word = bit >> 6;
                long bits = 0;
                for (int stop = Math.min(end, (word + 1) << 6); bit < stop; bit++) {
                    bits |= (contains.test(index++) ? 1L : 0L) << bit;
                }
                words[word] |= bits;
            }
        }
        return new CellSet(grid, words);
    }

    public static CellSet all(Grid grid) {
        if (grid.cellCount() < grid.size()) {
            return of(grid, index -> !grid.isHole(index));
        }
        int stride = grid.width() + 1;
        int bits = stride * grid.height();
        long[] words = wordsFor(grid);
        Arrays.fill(words, -1L);
        words[words.length - 1] = (1L << bits) - 1;
        for (int spare = stride - 1; spare < bits; spare += stride) {
            words[spare >> 6] &= ~(1L << spare);
        }
        return new CellSet(grid, words);
    }

    private static long[] wordsFor(Grid grid) {
        return new long[(grid.width() + 1) * grid.height() / Long.SIZE + 1];
    }

    public CellSet minus(CellSet other) {
        long[] rest = new long[words.length];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = words[i] & ~other.words[i];
        }
        return new CellSet(grid, rest);
    }

    /** Returns the cells of this set that are neither in another nor beside any of its cells. */
    public CellSet awayFrom(CellSet other) {
        if (grid.isFlatSquare()) {
            return minus(new CellSet(grid, spread(spread(other.words, 1), stride)));
        }
        long[] near = other.words.clone();
        other.forEachLink((bit, neighbor) -> near[neighbor >> 6] |= 1L << neighbor);
        return minus(new CellSet(grid, near));
    }

    private interface LinkVisitor {
        void visit(int bit, int neighborsBit);
    }

    /** Visits each member with each of its neighbours, on a grid where shifts cannot find them. */
    private void forEachLink(LinkVisitor visitor) {
        int[] around = new int[Grid.MAX_NEIGHBORS];
        for (int word = 0; word < words.length; word++) {
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                int bit = 64 * word + Long.numberOfTrailingZeros(rest);
                for (int i = grid.neighbors(bit - bit / stride, around) - 1; i >= 0; i--) {
                    visitor.visit(bit, around[i] + around[i] / grid.width());
                }
            }
        }
    }

    private static long[] spread(long[] bits, int distance) {
        long[] spread = new long[bits.length];
        for (int i = 0; i < bits.length; i++) {
            spread[i] = bits[i] | wordFrom(bits, 64 * i - distance) | wordFrom(bits, 64 * i + distance);
        }
        return spread;
    }

    /** Returns the 64 bits that start at any position, with zeros beyond either end. */
    private static long wordFrom(long[] bits, int position) {
        int word = position >> 6;
        long low = word >= 0 && word < bits.length ? bits[word] : 0;
        long high = word + 1 >= 0 && word + 1 < bits.length ? bits[word + 1] : 0;
        return (low >>> position) | (high << 1 << ~position);
    }

    public int size() {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    /** Returns the groups that this set falls into, with all neighbours joined. */
    public Groups groups() {
        int edgeCount = 0;
        for (int i = 0; i < words.length; i++) {
            edgeCount += Long.bitCount(edgesIn(i));
        }
        int[] edges = new int[edgeCount];
        for (int i = 0, found = 0; i < words.length; i++) {
            for (long rest = edgesIn(i); rest != 0; rest &= rest - 1) {
                edges[found++] = 64 * i + Long.numberOfTrailingZeros(rest);
            }
        }
        Groups groups = new Groups(edges);
        if (grid.isFlatSquare()) {
            groups.joinRunsAbove(stride);
        } else {
            forEachLink((bit, neighbor) -> {
                if (neighbor < bit && hasBit(neighbor)) {
                    groups.joinRunsAt(bit, neighbor);
                }
            });
        }
        return groups;
    }

    /** Marks each bit that differs from the one before it: where a run starts, and just past where it ends. */
    private long edgesIn(int word) {
        return words[word] ^ ((words[word] << 1) | (word == 0 ? 0 : words[word - 1] >>> 63));
    }

    boolean hasBit(int bit) {
        return ((words[bit >> 6] >>> bit) & 1) != 0;
    }
}
