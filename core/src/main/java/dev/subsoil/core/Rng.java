package dev.subsoil.core;

import dev.subsoil.core.internal.Opaque;

/**
 * The xoshiro256** generator of Blackman and Vigna, seeded through SplitMix64. A seed gives the same numbers on every
 * JVM and in every release. It is neither thread-safe nor fit for cryptography.
 */
public final class Rng {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    final Opaque opaque = Opaque.FIELDS;

    private long s0;
    private long s1;
    private long s2;
    private long s3;

    private Rng(long s0, long s1, long s2, long s3) {
        this.s0 = s0;
        this.s1 = s1;
        this.s2 = s2;
        this.s3 = s3;
    }

    /** Returns a generator for any seed; neighbouring seeds give unrelated numbers. */
    public static Rng seeded(long seed) {
        return new Rng(splitMix(seed, 1), splitMix(seed, 2), splitMix(seed, 3), splitMix(seed, 4));
    }

    /**
     * Returns a generator that carries on from a {@link #snapshot}.
     *
     * @throws IllegalArgumentException if all four words are zero
     */
    public static Rng from(RngState state) {
        if ((state.s0() | state.s1() | state.s2() | state.s3()) == 0) {
            throw new IllegalArgumentException("state: all four words are 0; at least one must not be");
        }
        return new Rng(state.s0(), state.s1(), state.s2(), state.s3());
    }

    private static long splitMix(long seed, int draw) {
        long z = seed + draw * GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Draws 64 random bits. */
    public long nextLong() {
        long result = Long.rotateLeft(s1 * 5, 7) * 9;
        long shifted = s1 << 17;
        s2 ^= s0;
        s3 ^= s1;
        s1 ^= s2;
        s0 ^= s3;
        s2 ^= shifted;
        s3 = Long.rotateLeft(s3, 45);
        return result;
    }

    /**
     * Draws a number from 0 to {@code bound - 1}, each exactly as likely.
     *
     * @throws IllegalArgumentException if {@code bound} is below 1
     */
    public int nextInt(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("bound: " + bound + " is too small; it must be 1 or more");
        }
        // Lemire's method: the division is needed only in the rare case that might be biased.
        long product = (nextLong() >>> 32) * bound;
        if ((product & 0xFFFFFFFFL) < bound) {
            long biased = (1L << 32) % bound;
            while ((product & 0xFFFFFFFFL) < biased) {
                product = (nextLong() >>> 32) * bound;
            }
        }
        return (int) (product >>> 32);
    }

    /** Draws a number that is at least 0 and below 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    /** Returns the present state, for {@link #from}. */
    public RngState snapshot() {
        return new RngState(s0, s1, s2, s3);
    }

    /** Returns an independent generator that will draw the same numbers. */
    public Rng copy() {
        return new Rng(s0, s1, s2, s3);
    }

    /** Takes on the state of another generator, which allocates nothing. */
    public void setTo(Rng other) {
        s0 = other.s0;
        s1 = other.s1;
        s2 = other.s2;
        s3 = other.s3;
    }

    /**
     * Returns one of the four words of a {@link #snapshot}, which allocates nothing.
     *
     * @throws IllegalArgumentException if {@code index} is not 0 to 3
     */
    public long stateWord(int index) {
        return switch (index) {
            case 0 -> s0;
            case 1 -> s1;
            case 2 -> s2;
            case 3 -> s3;
            default -> throw new IllegalArgumentException("index: " + index + " is out of range; it must be 0 to 3");
        };
    }
}
