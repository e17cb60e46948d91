package dev.subsoil.core;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.random.Xoshiro;

/**
 * The xoshiro256** generator of Blackman and Vigna, seeded through SplitMix64. A seed gives the same numbers on every
 * JVM and in every release. It is neither thread-safe nor fit for cryptography.
 */
public final class Rng {
    final Opaque opaque = Opaque.FIELDS;

    private final Xoshiro words;

    private Rng(Xoshiro words) {
        this.words = words;
    }

    /** Returns a generator for any seed; neighbouring seeds give unrelated numbers. */
    public static Rng seeded(long seed) {
        return new Rng(Xoshiro.seeded(seed));
    }

    /**
     * Returns a generator that carries on from a {@link #snapshot}.
     *
     * @throws IllegalArgumentException if all four words are zero
     */
    public static Rng from(RngState state) {
        return new Rng(new Xoshiro(state.s0(), state.s1(), state.s2(), state.s3()));
    }

    /** Draws 64 random bits. */
    public long nextLong() {
        return words.nextLong();
    }

    /**
     * Draws a number from 0 to {@code bound - 1}, each exactly as likely.
     *
     * @throws IllegalArgumentException if {@code bound} is below 1
     */
    public int nextInt(int bound) {
        return words.nextInt(bound);
    }

    /** Draws a number that is at least 0 and below 1. */
    public double nextDouble() {
        return words.nextDouble();
    }

    /** Returns the present state, for {@link #from}. */
    public RngState snapshot() {
        return new RngState(words.stateWord(0), words.stateWord(1), words.stateWord(2), words.stateWord(3));
    }

    /** Returns an independent generator that will draw the same numbers. */
    public Rng copy() {
        return new Rng(words.copy());
    }
}
