package dev.subsoil.dig.match;

import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigInput;
import org.jspecify.annotations.Nullable;

/**
 * A guest's packet. Each one says all that the host needs to know, so any may be lost, and the first is the greeting. It
 * names no seat for its inputs: the host knows that from who sent it. One object is filled again for each packet.
 */
final class Report {
    private static final int MOST_INPUT_BYTES = 400;
    private static final int READY = 8;
    private static final int ASSISTED = 16;

    /** The low 16 bits of the guest's milliseconds. They put its packets in order, and come back to time the round trip. */
    int clock;

    int roundTripMillis;
    int wish;

    /** Whether the guest knows that it is not in the game, and has caught up so that it could be. */
    boolean ready;

    boolean assisted;
    int logLength;

    /** The guest's inputs that the host has not acknowledged. */
    int firstStep;

    final DigInput[] inputs = new DigInput[InputCodec.LONGEST_SPAN];
    int inputCount;

    /** Takes the inputs from a lane, if the guest is playing. */
    byte[] write(Envelope envelope, @Nullable InputCodec codec, @Nullable Lane lane) {
        Bytes out = envelope.begin(Envelope.REPORT, wish | (ready ? READY : 0) | (assisted ? ASSISTED : 0))
                .putShort(clock)
                .putNumber(roundTripMillis)
                .putNumber(logLength)
                .putNumber(firstStep);
        if (codec == null || lane == null) {
            out.put(0);
        } else {
            codec.writeSpan(lane, firstStep, MOST_INPUT_BYTES, out);
        }
        return envelope.seal();
    }

    boolean read(Envelope envelope, InputCodec codec) {
        Bytes in = envelope.in;
        wish = envelope.flags % READY;
        ready = (envelope.flags & READY) != 0;
        assisted = (envelope.flags & ASSISTED) != 0;
        clock = in.getShort();
        roundTripMillis = in.getNumber(Pace.LONGEST_ROUND_TRIP_MILLIS);
        logLength = in.getNumber(LogWriter.MOST_BYTES);
        firstStep = in.getNumber(Replay.MAX_STEPS + Rollback.RING);
        inputCount = codec.readSpan(in, inputs);
        return envelope.wasWhole();
    }
}
