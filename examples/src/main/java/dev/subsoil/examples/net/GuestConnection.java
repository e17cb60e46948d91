package dev.subsoil.examples.net;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchGuest;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.examples.rules.ClassPathRules;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;
import org.jspecify.annotations.Nullable;

/** A guest's side. */
final class GuestConnection extends Connection {
    /** A host sends up to 240, to a guest that is catching up. */
    private static final int FRAMES_A_SECOND = 1000;

    private static final int CONNECT_MILLIS = 5000;
    private static final Set<Integer> REFUSALS =
            Set.of(WRONG_CODE, CloseFrame.POLICY_VALIDATION, CloseFrame.TOOBIG, CloseFrame.REFUSE);

    private final Client client;
    private final MatchGuest match;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile String trouble = "there was no answer in " + CONNECT_MILLIS / 1000 + " s";
    private volatile @Nullable String refusal;

    GuestConnection(URI host, String code, MatchOptions options, int delayMillis) {
        super(delayMillis);
        if (host.getHost() == null
                || host.getPort() > 0xFFFF
                || !Set.of("ws", "wss").contains(String.valueOf(host.getScheme()))) {
            throw new SubsoilException("\"" + host + "\" is not the address of a host, such as ws://127.0.0.1:7400");
        }
        String path = host.getRawPath().isEmpty() ? "/" : host.getRawPath();
        client = new Client(
                code.isEmpty()
                        ? host
                        : host.resolve(path + "?code=" + URLEncoder.encode(code, StandardCharsets.UTF_8)));
        match = MatchGuest.join(ClassPathRules.all(), options, packet -> send(client.getConnection(), packet));
        client.connect();
        try {
            if (!client.opened.await(CONNECT_MILLIS, TimeUnit.MILLISECONDS) || !client.wasOpen) {
                String why = trouble;
                client.closeConnection(CloseFrame.NEVER_CONNECTED, "");
                throw new SubsoilException("cannot reach a match at " + host + ": " + why);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SubsoilException("joining was interrupted", e);
        }
    }

    @Override
    public Match match() {
        return match;
    }

    @Override
    public int port() {
        return client.getURI().getPort();
    }

    @Override
    public Optional<String> failure() {
        return super.failure().map(plain -> Objects.requireNonNullElse(refusal, plain));
    }

    @Override
    public void close() {
        client.close();
        try {
            closed.await(CLOSING_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The words are the other side's, and go to a terminal. */
    private static String printable(String text) {
        return text.replaceAll("\\p{C}", "?");
    }

    private final class Client extends WebSocketClient {
        final CountDownLatch opened = new CountDownLatch(1);
        volatile boolean wasOpen;

        Client(URI address) {
            super(address, new LimitedDraft(FRAMES_A_SECOND), Map.of(), CONNECT_MILLIS);
            setTcpNoDelay(true);
            setDaemon(true);
            setConnectionLostTimeout(0); // The match notices a silence itself.
        }

        @Override
        public void onOpen(ServerHandshake handshake) {
            wasOpen = true;
            opened.countDown();
        }

        @Override
        public void onMessage(ByteBuffer message) {
            deliver(message, match::receive);
        }

        @Override
        public void onMessage(String text) {} // The draft has refused it.

        @Override
        public void onClose(int status, String reason, boolean remote) {
            if (REFUSALS.contains(status)) {
                refusal = (remote ? "the host turned you away: " : "the host broke the protocol: ") + printable(reason);
            } else if (!reason.isEmpty()) {
                trouble = printable(reason);
            }
            later(match::disconnected);
            opened.countDown();
            closed.countDown();
        }

        @Override
        public void onError(Exception failure) {
            trouble = printable(String.valueOf(failure.getMessage()));
        }
    }
}
