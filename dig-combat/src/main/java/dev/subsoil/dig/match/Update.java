package dev.subsoil.dig.match;

import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigInput;
import java.util.Arrays;
import java.util.List;

/**
 * The host's packet: how the match stands, a piece of the log, and the other seats' inputs that are not in the log yet.
 * Those last only make the guest's guesses better, so nothing depends on their arriving. One object is filled again for
 * each packet.
 */
final class Update {
    /** With three seats' inputs and the rest, this stays within {@link Match#MAX_PACKET_BYTES}. */
    static final int LONGEST_PIECE = 800;

    private static final int MOST_INPUT_BYTES = 100;
    private static final int STARTED = 8;
    private static final int FRACTIONS = 256;
    private static final List<Presence> PRESENCES = List.of(Presence.values());

    /** The low 16 bits of the host's milliseconds, which put its packets in order. */
    int clock;

    /** The guest's last clock, plus the time that the host has held it. */
    int echo;

    /** The guest's seat, or {@link MatchOptions#SPECTATOR}. */
    int seat;

    boolean started;

    /** The host's present, in steps. */
    double now;

    int confirmedSteps;

    /** The first step for which the host lacks this guest's input. */
    int wantedStep;

    final Presence[] presences = new Presence[DigInput.MOST_SEATS];
    int pieceOffset;
    int pieceLength;

    /** Where the piece lies in the packet that was read. */
    int pieceAt;

    /** By seat, from {@link #confirmedSteps} on. */
    final DigInput[][] inputs = new DigInput[DigInput.MOST_SEATS][InputCodec.LONGEST_SPAN];

    final int[] inputCounts = new int[DigInput.MOST_SEATS];

    byte[] write(Envelope envelope, Bytes log, Rollback games) {
        int seats = 0;
        for (int i = 0; i < presences.length; i++) {
            seats |= presences[i].ordinal() << (2 * i);
        }
        Bytes out = envelope.begin(Envelope.UPDATE, seat | (started ? STARTED : 0))
                .putShort(clock)
                .putShort(echo)
                .put(seats)
                .putNumber(confirmedSteps)
                .putNumber((long) ((now - confirmedSteps) * FRACTIONS))
                .putNumber(Math.max(0, wantedStep - confirmedSteps))
                .putNumber(pieceOffset)
                .putNumber(pieceLength)
                .put(log.array, pieceOffset, pieceLength);
        for (int other = 0; other < games.lanes.length && seat != MatchOptions.SPECTATOR; other++) {
            if (other != seat) {
                games.codec.writeSpan(games.lanes[other], confirmedSteps, MOST_INPUT_BYTES, out);
            }
        }
        return envelope.seal();
    }

    /** Reads all but the inputs, which mean nothing to a guest that has no game yet. */
    boolean read(Envelope envelope) {
        Bytes in = envelope.in;
        seat = envelope.flags % STARTED;
        started = (envelope.flags & STARTED) != 0;
        clock = in.getShort();
        echo = in.getShort();
        int seats = in.get();
        for (int i = 0; i < presences.length; i++) {
            presences[i] = PRESENCES.get((seats >> (2 * i)) & 3);
        }
        confirmedSteps = in.getNumber(Replay.MAX_STEPS);
        now = confirmedSteps + (double) in.getNumber(Rollback.RING * FRACTIONS) / FRACTIONS;
        wantedStep = confirmedSteps + in.getNumber(Rollback.RING);
        pieceOffset = in.getNumber(LogWriter.MOST_BYTES);
        pieceLength = in.getNumber(LONGEST_PIECE);
        pieceAt = in.cursor;
        in.cursor += pieceLength;
        Arrays.fill(inputCounts, 0);
        return !in.failed
                && in.remaining() >= 0
                && (seat == MatchOptions.SPECTATOR || (seat > 0 && seat < DigInput.MOST_SEATS));
    }

    boolean readInputs(Envelope envelope, Rollback games) {
        if (seat == MatchOptions.SPECTATOR) {
            return envelope.wasWhole();
        }
        for (int other = 0; other < games.lanes.length; other++) {
            inputCounts[other] = other == seat ? 0 : games.codec.readSpan(envelope.in, inputs[other]);
        }
        return envelope.wasWhole() && seat < games.lanes.length;
    }
}
