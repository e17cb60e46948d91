package dev.subsoil.examples.net;

import dev.subsoil.dig.match.Match;
import java.nio.ByteBuffer;
import java.util.List;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.enums.Opcode;
import org.java_websocket.exceptions.IncompleteHandshakeException;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.InvalidHandshakeException;
import org.java_websocket.exceptions.LimitExceededException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.DataFrame;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.Handshakedata;

/**
 * The WebSocket protocol with a bound on all that the other side can make this one keep or do. The library's own limit
 * covers single frames, but not a handshake, a message in many pieces or a flood. Each connection has its own copy.
 */
final class LimitedDraft extends Draft_6455 {
    private static final int LONGEST_HANDSHAKE = 8192;
    private static final String TOO_BIG = "a message was over the limit of " + Match.MAX_PACKET_BYTES + " bytes";

    /** A network that has stalled delivers its backlog at once, so this many seconds' frames may come together. */
    private static final int BURST_SECONDS = 5;

    private final int framesASecond;
    private double allowance;
    private long lastFrame = System.nanoTime();
    private int messageBytes;

    LimitedDraft(int framesASecond) {
        super(List.of(), Match.MAX_PACKET_BYTES);
        this.framesASecond = framesASecond;
        allowance = BURST_SECONDS * framesASecond;
    }

    @Override
    public Draft copyInstance() {
        return new LimitedDraft(framesASecond);
    }

    @Override
    public Handshakedata translateHandshake(ByteBuffer received) throws InvalidHandshakeException {
        int start = received.position();
        try {
            return super.translateHandshake(received);
        } catch (IncompleteHandshakeException unfinished) {
            if (received.limit() - start > LONGEST_HANDSHAKE) {
                throw new InvalidHandshakeException("the handshake is too long", unfinished);
            }
            throw unfinished;
        }
    }

    @Override
    public List<Framedata> translateFrame(ByteBuffer received) throws InvalidDataException {
        try {
            return super.translateFrame(received);
        } catch (LimitExceededException tooBig) {
            throw new InvalidDataException(CloseFrame.TOOBIG, TOO_BIG, tooBig);
        }
    }

    @Override
    public void processFrame(WebSocketImpl socket, Framedata frame) throws InvalidDataException {
        long now = System.nanoTime();
        allowance =
                Math.min(BURST_SECONDS * framesASecond, allowance + (double) (now - lastFrame) / 1e9 * framesASecond)
                        - 1;
        lastFrame = now;
        if (frame instanceof DataFrame) {
            messageBytes = (frame.getOpcode() == Opcode.CONTINUOUS ? messageBytes : 0)
                    + frame.getPayloadData().remaining();
        }
        if (allowance < 0) {
            throw new InvalidDataException(
                    CloseFrame.POLICY_VALIDATION, "over " + framesASecond + " frames were sent in a second");
        } else if (messageBytes > Match.MAX_PACKET_BYTES) {
            throw new InvalidDataException(CloseFrame.TOOBIG, TOO_BIG);
        } else if (frame.getOpcode() == Opcode.TEXT) {
            throw new InvalidDataException(CloseFrame.REFUSE, "a match takes binary messages, not text");
        }
        super.processFrame(socket, frame);
    }
}
