package dev.subsoil.examples.net;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchEnd;
import dev.subsoil.dig.match.MatchOptions;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.exceptions.WebsocketNotConnectedException;

/**
 * A match and the WebSockets that carry it, with a packet in each binary message. The sockets have threads of their own,
 * but the match is touched only by the thread that calls {@link #tick}.
 */
public abstract sealed class Connection implements AutoCloseable permits HostConnection, GuestConnection {
    /** The status with which a host closes a connection that lacks the code. */
    static final int WRONG_CODE = 4001;

    /** How long closing waits for the last packets to leave. */
    static final int CLOSING_MILLIS = 1000;

    /** No two of them look alike. */
    private static final String CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

    private static final int CODE_LENGTH = 8;

    // Past these a packet is lost, which the match makes up for.
    private static final int MOST_ARRIVALS = 8192;
    private static final int MOST_UNSENT = 256;

    private record Arrival(long due, Runnable delivery) {}

    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final long delayNanos;

    Connection(int delayMillis) {
        delayNanos = TimeUnit.MILLISECONDS.toNanos(delayMillis);
    }

    /**
     * Opens a match on a game, and admits those who know the code.
     *
     * @param delayMillis how long to hold back each packet that arrives, to try a slow network
     * @throws SubsoilException if the address cannot be listened on
     */
    public static Connection host(
            DigCombat game, InetSocketAddress at, String code, MatchOptions options, int delayMillis) {
        return new HostConnection(game, at, code, options, delayMillis);
    }

    /**
     * Joins the match of a host, which sends its game.
     *
     * @param delayMillis how long to hold back each packet that arrives, to try a slow network
     * @throws SubsoilException if no host answers
     */
    public static Connection join(URI host, String code, MatchOptions options, int delayMillis) {
        return new GuestConnection(host, code, options, delayMillis);
    }

    /** Makes up a code that cannot be guessed. */
    public static String newCode() {
        return new SecureRandom()
                .ints(CODE_LENGTH, 0, CODE_LETTERS.length())
                .mapToObj(index -> CODE_LETTERS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    /** Returns the match, to read and draw. */
    public abstract Match match();

    /** Returns the host's port. */
    public abstract int port();

    /** Hands the match what has arrived, and plays a frame. Call it in every frame until the match is over. */
    public void tick(double dt, DigInput input) {
        long now = System.nanoTime();
        while (!arrivals.isEmpty() && arrivals.element().due() - now <= 0) {
            arrivals.remove().delivery().run();
        }
        match().tick(dt, input);
    }

    /** Returns why the match has ended, unless it was finished or left. */
    public Optional<String> failure() {
        return match().end()
                .filter(end -> end.kind() != MatchEnd.Kind.FINISHED && end.kind() != MatchEnd.Kind.LEFT)
                .map(MatchEnd::message);
    }

    @Override
    public abstract void close();

    /** Passes news from a socket's thread to that of the match, behind all that came before. */
    final void later(Runnable delivery) {
        arrivals.add(new Arrival(System.nanoTime() + delayNanos, delivery));
    }

    final void deliver(ByteBuffer message, Consumer<byte[]> receiver) {
        if (arrivals.size() < MOST_ARRIVALS) {
            byte[] packet = new byte[message.remaining()];
            message.get(packet);
            later(() -> receiver.accept(packet));
        }
    }

    static void send(WebSocket socket, byte[] packet) {
        try {
            if (((WebSocketImpl) socket).outQueue.size() < MOST_UNSENT) {
                socket.send(packet);
            }
        } catch (WebsocketNotConnectedException closed) {
            // The match hears of the closing in its turn.
        }
    }
}
