package dev.subsoil.dig.match;

import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * What every packet has: the protocol's number, a byte with its kind and flags, a body and a CRC-32. The first and the
 * last stay in every later protocol, so that peers can tell each other why they cannot play.
 */
final class Envelope {
    static final int PROTOCOL = 1;

    /** From a guest: how it stands, and its inputs. */
    static final int REPORT = 0;

    /** From the host: how the match stands, a piece of the log, and the inputs that are not confirmed yet. */
    static final int UPDATE = 1;

    /** From either: it has no more to do with the other, and why. */
    static final int FAREWELL = 2;

    /** The kinds of a packet that is not one of this protocol's. */
    static final int DAMAGED = -1;

    static final int FOREIGN = -2;

    private static final int KIND_BITS = 2;
    private static final int CRC_BYTES = 4;
    private static final int LONGEST_REASON = 300;

    final Bytes in = new Bytes(0);
    private final Bytes out = new Bytes(Match.MAX_PACKET_BYTES);
    private final CRC32 crc = new CRC32();

    /** Of the packet that was last opened. */
    int protocol;

    int flags;

    /** Begins a packet, and returns where to write its body. */
    Bytes begin(int kind, int sixFlags) {
        out.length = 0;
        return out.put(PROTOCOL).put(sixFlags << KIND_BITS | kind);
    }

    byte[] seal() {
        out.putInt(crcOf(out.array, out.length));
        return Arrays.copyOf(out.array, out.length);
    }

    byte[] farewell(MatchEnd.Kind cause, int clock, String reason) {
        begin(FAREWELL, cause.ordinal()).putShort(clock).putText(printable(reason));
        return seal();
    }

    /** Returns a packet's kind, and leaves {@link #in} at its body. */
    int open(byte[] packet) {
        int end = packet.length - CRC_BYTES;
        if (end < 2
                || packet.length > Match.MAX_PACKET_BYTES
                || in.wrap(packet, end, packet.length).getInt() != crcOf(packet, end)) {
            return DAMAGED;
        }
        protocol = in.wrap(packet, 0, end).get();
        int kindAndFlags = in.get();
        flags = kindAndFlags >> KIND_BITS;
        return protocol == PROTOCOL ? kindAndFlags & ((1 << KIND_BITS) - 1) : FOREIGN;
    }

    /** Returns whether the body was read to its end, and held nothing wrong. */
    boolean wasWhole() {
        return !in.failed && in.remaining() == 0;
    }

    /** A peer's words end up in a terminal or on a screen. */
    static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < Math.min(text.length(), LONGEST_REASON); i++) {
            shown.append(Character.isISOControl(text.charAt(i)) ? ' ' : text.charAt(i));
        }
        return shown.toString();
    }

    private int crcOf(byte[] bytes, int length) {
        crc.reset();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
