package dev.subsoil.dig.match;

import org.jspecify.annotations.Nullable;

/** All that a host keeps of one guest, which is a few numbers whatever the guest sends. */
final class Peer<P> {
    private static final int MOST_PIECES = 4;

    /** A guest that is not heard is still sent a packet this often, in case only its own are being lost. */
    private static final double QUIET_SEND_SECONDS = 0.25;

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
        stuck = logLength < wholeLog ? stuck + seconds : 0;
    }

    /** Returns how many packets to send now: one, or more to a guest that lacks much of the log. */
    int packetsDue(int wholeLog) {
        boolean quiet = silence > Match.QUIET_SECONDS;
        if (quiet && sinceSent < QUIET_SEND_SECONDS) {
            return 0;
        }
        sinceSent = 0;
        return quiet ? 1 : Math.min(MOST_PIECES, (wholeLog - logLength) / Update.LONGEST_PIECE + 1);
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
