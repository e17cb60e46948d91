package dev.subsoil.dig.match;

import org.jspecify.annotations.Nullable;

/** All that a host keeps of one guest, which is a few numbers whatever the guest sends. */
final class Peer<P> {
    private static final int MOST_PIECES = 4;

    /** A guest that is not heard is still sent a packet this often, in case only its own are being lost. */
    private static final double QUIET_SEND_SECONDS = 0.25;

    /** Three guests at this rate keep a host under 10 KB a second. Packets too large for it go less often. */
    private static final double BYTES_A_SECOND = 3200;

    private static final double LONGEST_THRIFT_SECONDS = 0.045;

    final P address;

    /** From 1, or {@link MatchOptions#SPECTATOR}. */
    int seat = MatchOptions.SPECTATOR;

    /** Whether it has left or was turned away. It is remembered for a moment, so that a late packet cannot bring it back. */
    boolean gone;

    /** Why it was turned away. It is told so whenever it has spoken again. */
    @Nullable
    String refusal;

    /** The clock of its newest packet, and the host's own in the frame after that came. */
    int clock;

    int heardAt;
    boolean justHeard;
    double silence;
    int roundTripMillis;

    /** How much of the log it has, and for how long that has not grown though there was more. */
    int logLength;

    double stuck;

    private int nextPiece;
    private double sinceSent;

    /** The bytes that it was sent beyond its rate. */
    private double overspent;

    Peer(P address) {
        this.address = address;
    }

    /** A guest that has started again has a new clock, which counts once the old one has fallen silent. */
    boolean isNews(int packetClock) {
        return Match.millisBetween(clock, packetClock) >= 0 || (!gone && silence > Match.QUIET_SECONDS);
    }

    void hear(Report report) {
        clock = report.clock;
        justHeard = true;
        silence = 0;
        roundTripMillis = report.roundTripMillis;
        if (report.logLength != logLength) {
            stuck = 0;
            logLength = report.logLength;
        }
    }

    void pass(double seconds, int hostClock, int wholeLog) {
        if (justHeard) {
            heardAt = hostClock;
        } else {
            silence += seconds;
        }
        justHeard = false;
        sinceSent += seconds;
        overspent = Math.max(-BYTES_A_SECOND * LONGEST_THRIFT_SECONDS, overspent - seconds * BYTES_A_SECOND);
        stuck = logLength < wholeLog ? stuck + seconds : 0;
    }

    /** Returns how many packets to send now: usually one, and more to a guest that lacks much of the log. */
    int packetsDue(int wholeLog) {
        int pieces = (wholeLog - logLength) / Update.LONGEST_PIECE + 1;
        if (silence > Match.QUIET_SECONDS) {
            return sinceSent < QUIET_SEND_SECONDS ? 0 : 1;
        } else if (pieces == 1 && overspent > 0 && sinceSent < LONGEST_THRIFT_SECONDS) {
            return 0;
        }
        return Math.min(MOST_PIECES, pieces);
    }

    /** Catching up leaves no debt, or play would be thrifty for long after it. */
    byte[] charge(byte[] packet) {
        sinceSent = 0;
        overspent = Math.min(overspent + packet.length, BYTES_A_SECOND * LONGEST_THRIFT_SECONDS);
        return packet;
    }

    /**
     * Returns where in the log its next packet begins. That is all that it lacks if one packet holds it. Otherwise the pieces
     * of the window go round in turn, so each that was lost comes again without being asked for.
     */
    int nextPiece(int wholeLog) {
        if (nextPiece < logLength
                || nextPiece >= Math.min(wholeLog, logLength + LogReader.WINDOW)
                || wholeLog - logLength <= Update.LONGEST_PIECE) {
            nextPiece = logLength;
        }
        nextPiece += Update.LONGEST_PIECE;
        return nextPiece - Update.LONGEST_PIECE;
    }
}
