package dev.subsoil.core.internal.random;

/** The xoshiro256** generator of Blackman and Vigna, seeded through SplitMix64. Released games depend on every bit. */
public final class Xoshiro {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long s0;
    private long s1;
    private long s2;
    private long s3;

    public Xoshiro(long s0, long s1, long s2, long s3) {
        if ((s0 | s1 | s2 | s3) == 0) {
            throw new IllegalArgumentException("state: all four words are 0; at least one must not be");
        }
        this.s0 = s0;
        this.s1 = s1;
        this.s2 = s2;
        this.s3 = s3;
    }

    public static Xoshiro seeded(long seed) {
        return new Xoshiro(splitMix(seed, 1), splitMix(seed, 2), splitMix(seed, 3), splitMix(seed, 4));
    }

    private static long splitMix(long seed, int draw) {
        long z = seed + draw * GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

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

    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    public Xoshiro copy() {
        return new Xoshiro(s0, s1, s2, s3);
    }

    /** Takes on the state of another generator, which allocates nothing. */
    public void setTo(Xoshiro other) {
        s0 = other.s0;
        s1 = other.s1;
        s2 = other.s2;
        s3 = other.s3;
    }

    /** Returns one of the four words of the state. */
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
