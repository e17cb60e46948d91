package dev.subsoil.core;

/**
 * The four 64-bit words that decide everything an {@link Rng} will draw.
 *
 * @param s0 the first word
 * @param s1 the second word
 * @param s2 the third word
 * @param s3 the fourth word
 */
public record RngState(long s0, long s1, long s2, long s3) {}
