package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.mines.internal.format.bytes.ByteReader;

/** Undoes the shuffle of a sample's bits that Minesweeper Clone derives from a key in each file. */
final class MvfShuffle {
    private static final int DIGITS_PER_NUMBER = 8;

    /** For each stored bit, its place in the plain sample. */
    private final int[] plainPlace;

    MvfShuffle(int key, int sampleBytes) {
        String digits = digits(key);
        plainPlace = new int[Byte.SIZE * sampleBytes];
        int next = 0;
        for (char digit = '0'; digit <= '9'; digit++) {
            for (int stored = 0; stored < plainPlace.length; stored++) {
                if (digits.charAt(stored) == digit) {
                    plainPlace[stored] = next++;
                }
            }
        }
    }

    /** Returns a decimal digit for each stored bit. The plain order is the stored one, sorted by these. */
    private static String digits(int key) {
        double a = Math.sqrt(key);
        double b = Math.sqrt(key + 1000.0);
        double c = Math.sqrt(a + 1000);
        double d = Math.sqrt(b + 1000);
        StringBuilder digits = new StringBuilder();
        for (double wave : new double[] {
            StrictMath.cos(c + 1000),
            StrictMath.sin(Math.sqrt(b)),
            StrictMath.cos(c),
            StrictMath.sin(Math.sqrt(a) + 1000),
            StrictMath.cos(d),
            StrictMath.sin(d)
        }) {
            String number = Long.toString(Math.round(Math.abs(wave) * 1e8));
            for (int length = number.length(); length < DIGITS_PER_NUMBER; length++) {
                digits.append('0');
            }
            digits.append(number);
        }
        return digits.toString();
    }

    long read(ByteReader in) {
        long plain = 0;
        for (int first = 0; first < plainPlace.length; first += Byte.SIZE) {
            for (int rest = in.u8(); rest != 0; rest &= rest - 1) {
                plain |= 1L << plainPlace[first + Integer.numberOfTrailingZeros(rest)];
            }
        }
        return plain;
    }
}
