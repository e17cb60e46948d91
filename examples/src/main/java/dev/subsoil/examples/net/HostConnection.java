package dev.subsoil.examples.net;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchOptions;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.java_websocket.WebSocket;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/** The host's side. A guest gives the code in its address, as in {@code ws://127.0.0.1:7400/?code=WORD}. */
final class HostConnection extends Connection {
    /** A guest sends up to 60. */
    private static final int FRAMES_A_SECOND = 200;

    /** Those that have yet to give the code. One more takes the place of the oldest. */
    private static final int MOST_STRANGERS = 64;

    private static final long HANDSHAKE_SECONDS = 5;

    /** Long enough for the seat of a guest who has fallen silent to come free. */
    private static final long FIRST_PACKET_SECONDS = 20;

    private static final Pattern CODE = Pattern.compile("[?&]code=([^&]*)");

    private final MatchHost<WebSocket> match;
    private final Server server;
    private final byte[] code;
    private final CompletableFuture<Integer> port = new CompletableFuture<>();

    /** When each socket is closed, unless the match has a use for it by then. */
    private final Map<WebSocket, Long> deadlines = new ConcurrentHashMap<>();

    HostConnection(DigCombat game, InetSocketAddress at, String code, MatchOptions options, int delayMillis) {
        super(delayMillis);
        if (code.isBlank()) {
            throw new SubsoilException(
                    "the code is empty, which would let anybody in; give a word, or none to have one made up");
        } else if (at.isUnresolved()) {
            throw new SubsoilException("cannot listen on \"" + at.getHostString() + "\", which is no address");
        }
        this.code = spelled(code);
        match = MatchHost.open(game, options, Connection::send);
        server = new Server(at);
        server.start();
        try {
            port.join();
        } catch (CompletionException refused) {
            throw new SubsoilException(
                    "cannot listen on port " + at.getPort() + " of " + at.getHostString() + ": "
                            + Objects.requireNonNull(refused.getCause()).getMessage(),
                    refused);
        }
    }

    @Override
    public Match match() {
        return match;
    }

    @Override
    public int port() {
        return port.join();
    }

    @Override
    public void tick(double dt, DigInput input) {
        super.tick(dt, input);
        deadlines.forEach((socket, deadline) -> {
            if (match.knows(socket)) {
                deadlines.replace(socket, after(1));
            } else if (System.nanoTime() - deadline > 0) {
                socket.closeConnection(CloseFrame.NORMAL, "");
            }
        });
    }

    @Override
    public void close() {
        try {
            server.stop(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static long after(long seconds) {
        return System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    }

    /** A code is read out and typed in, so neither its case nor the form of its accents counts. */
    private static byte[] spelled(String code) {
        return Normalizer.normalize(code, Normalizer.Form.NFKC)
                .strip()
                .toLowerCase(Locale.ROOT)
                .getBytes(StandardCharsets.UTF_8);
    }

    private boolean hasCode(String address) {
        Matcher given = CODE.matcher(address);
        try {
            return given.find()
                    && MessageDigest.isEqual(spelled(URLDecoder.decode(given.group(1), StandardCharsets.UTF_8)), code);
        } catch (IllegalArgumentException badEscape) {
            return false;
        }
    }

    private final class Server extends WebSocketServer {
        /** Oldest first. */
        private final Queue<WebSocket> strangers = new ConcurrentLinkedQueue<>();

        Server(InetSocketAddress at) {
            super(at, 1, List.of(new LimitedDraft(FRAMES_A_SECOND)));
            setTcpNoDelay(true);
            setReuseAddr(true);
            setDaemon(true);
            setConnectionLostTimeout(0); // The match notices a silence itself.
        }

        @Override
        public void onStart() {
            port.complete(getPort());
        }

        /** It is the only call that tells of a socket before its handshake. */
        @Override
        protected void allocateBuffers(WebSocket socket) throws InterruptedException {
            super.allocateBuffers(socket);
            deadlines.put(socket, after(HANDSHAKE_SECONDS));
            strangers.add(socket);
            WebSocket oldest = strangers.size() > MOST_STRANGERS ? strangers.poll() : null;
            if (oldest != null) {
                oldest.closeConnection(CloseFrame.TRY_AGAIN_LATER, "");
            }
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake handshake) {
            if (hasCode(handshake.getResourceDescriptor())) {
                strangers.remove(socket);
                socket.setAttachment(true);
                deadlines.replace(socket, after(FIRST_PACKET_SECONDS));
            } else {
                socket.close(WRONG_CODE, "the code is wrong or missing; ask the host for it");
            }
        }

        @Override
        public void onMessage(WebSocket socket, ByteBuffer message) {
            if (isAdmitted(socket)) {
                deliver(message, packet -> match.receive(socket, packet));
            }
        }

        @Override
        public void onMessage(WebSocket socket, String text) {} // The draft has refused it.

        /** The library would go on reading from a socket whose handshake it has refused. */
        @Override
        public void onClosing(WebSocket socket, int status, String reason, boolean remote) {
            if (socket.getDraft() == null) {
                socket.closeConnection(status, reason);
            }
        }

        /** Unlike {@link #onClose}, this hears of sockets that never finished their handshake too. */
        @Override
        protected boolean removeConnection(WebSocket socket) {
            deadlines.remove(socket);
            strangers.remove(socket);
            return super.removeConnection(socket);
        }

        @Override
        public void onClose(WebSocket socket, int status, String reason, boolean remote) {
            if (isAdmitted(socket)) {
                later(() -> match.disconnected(socket));
            }
        }

        /** With no socket it is the server that has failed. One guest's failure only closes that guest's socket. */
        @Override
        public void onError(@Nullable WebSocket socket, Exception failure) {
            if (socket == null) {
                port.completeExceptionally(failure);
            }
        }

        private static boolean isAdmitted(WebSocket socket) {
            return socket.getAttachment() != null;
        }
    }
}
