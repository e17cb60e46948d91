package dev.subsoil.mines.internal.format.layout;

import dev.subsoil.core.SubsoilException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Keeps a game ID from spoiling its layout: each half of the bitmap is mixed with SHA-1 hashes of the other. */
public final class TathamMask {
    private TathamMask() {}

    public static void apply(byte[] bits, int cells) {
        int half = bits.length / 2;
        mix(bits, 0, half, half, bits.length);
        mix(bits, half, bits.length, 0, half);
        clearSpareBits(bits, cells);
    }

    public static void remove(byte[] bits, int cells) {
        int half = bits.length / 2;
        mix(bits, half, bits.length, 0, half);
        clearSpareBits(bits, cells);
        mix(bits, 0, half, half, bits.length);
    }

    private static void clearSpareBits(byte[] bits, int cells) {
        bits[bits.length - 1] &= (byte) (0xFF << (8 * bits.length - cells));
    }

    private static void mix(byte[] bits, int from, int to, int keyFrom, int keyTo) {
        try {
            MessageDigest keyed = MessageDigest.getInstance("SHA-1");
            keyed.update(bits, keyFrom, keyTo - keyFrom);
            for (int counter = 0, position = from; position < to; counter++) {
                // Hashing the key afresh for each block would be quadratic in the board.
                byte[] block = ((MessageDigest) keyed.clone())
                        .digest(Integer.toString(counter).getBytes(StandardCharsets.US_ASCII));
                for (int i = 0; i < block.length && position < to; i++) {
                    bits[position++] ^= block[i];
                }
            }
        } catch (NoSuchAlgorithmException | CloneNotSupportedException e) {
            throw new SubsoilException("this Java runtime lacks the SHA-1 that masked game IDs need", e);
        }
    }
}
