package dev.subsoil.examples.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Direction;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.match.MatchEnd;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.dig.preset.DigPresets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A host and a guest on loopback, on a port that the system picks, and others who try to get in. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ConnectionTest {
    private static final String CODE = "sésame & co";
    private static final MatchOptions PATIENT =
            MatchOptions.defaults().withDropSeconds(3600).withLostSeconds(3600);
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final DigCombatConfig config = DigPresets.saltglowPreset().withPlayers(2);
    private final List<Connection> open = new ArrayList<>();
    private final Connection host = host(0);

    private Connection host(int port) {
        open.add(Connection.host(
                DigCombat.createDigCombat(config), new InetSocketAddress(LOOPBACK, port), CODE, PATIENT, 0));
        return open.get(open.size() - 1);
    }

    private URI address() {
        return URI.create("ws://127.0.0.1:" + host.port());
    }

    private Connection join(String code, MatchOptions options, int delayMillis) {
        open.add(Connection.join(address(), code, options, delayMillis));
        return open.get(open.size() - 1);
    }

    @AfterEach
    void closeAll() {
        open.forEach(Connection::close);
    }

    private void playUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            open.forEach(each -> each.tick(1 / 60.0, DigInput.of(Direction.DOWN, false)));
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(8));
        }
    }

    private void assertEndsAlike(Connection... guests) {
        ((MatchHost<?>) host.match()).endAt(host.match().confirmedStep() + 30);
        playUntil(() -> open.stream().allMatch(each -> each.match().isOver()));
        for (Connection guest : guests) {
            assertThat(guest.failure()).isEmpty();
            assertThat(guest.match().replay()).isEqualTo(host.match().replay());
        }
    }

    /** Returns the status and the reason with which the host closes the JDK's own client. */
    private String closingAfter(Consumer<WebSocket> misdeed) {
        CompletableFuture<String> closing = new CompletableFuture<>();
        WebSocket.Listener listener = new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
                closing.complete(status + " " + reason);
                return closing;
            }

            @Override
            public void onError(WebSocket socket, Throwable failure) {
                closing.complete("cut off");
            }
        };
        URI withCode = address().resolve("/?code=" + URLEncoder.encode(CODE, StandardCharsets.UTF_8));
        misdeed.accept(HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(withCode, listener)
                .join());
        playUntil(closing::isDone);
        return closing.join();
    }

    @Test
    void aSlowGuestAndALateSpectatorEndOnTheHostsGame() {
        Connection guest = join(CODE.toUpperCase(Locale.ROOT), PATIENT, 100);
        playUntil(() -> host.match().confirmedStep() > 60);
        Connection spectator = join(CODE, PATIENT.asSpectator(), 0);
        playUntil(() -> spectator.match().hasGame());

        assertEndsAlike(guest, spectator);
        assertThat(guest.match().roundTripSeconds()).isGreaterThanOrEqualTo(0.05);
    }

    @Test
    void thoseWithoutTheCodeOrASeatAreToldWhyAndTheMatchGoesOn() {
        Connection guest = join(CODE, PATIENT, 0);
        playUntil(() -> host.match().confirmedStep() > 0);
        List<Connection> refused = List.of(join("", PATIENT, 0), join("guess", PATIENT, 0), join(CODE, PATIENT, 0));

        playUntil(() -> refused.stream().allMatch(each -> each.match().isOver()));

        assertThat(refused.subList(0, 2)).allSatisfy(each -> {
            assertThat(each.failure())
                    .contains("the host turned you away: the code is wrong or missing; ask the host for it");
            assertThat(each.match().hasGame()).isFalse();
        });
        assertThat(refused.get(2).match().end().orElseThrow().kind()).isEqualTo(MatchEnd.Kind.REFUSED);
        assertEndsAlike(guest);
    }

    @Test
    void aMessageOverTheLimitTextOrAFloodIsTurnedAwayAndTheMatchGoesOn() {
        Connection guest = join(CODE, PATIENT, 0);
        String tooBig = "1009 a message was over the limit of 1200 bytes";

        assertThat(closingAfter(socket ->
                        socket.sendBinary(ByteBuffer.allocate(1201), true).join()))
                .isEqualTo(tooBig);
        assertThat(closingAfter(socket -> IntStream.range(0, 3)
                        .forEach(piece -> socket.sendBinary(ByteBuffer.allocate(500), false)
                                .join())))
                .isEqualTo(tooBig);
        assertThat(closingAfter(socket -> socket.sendText("hello", true).join()))
                .startsWith("1003 a match takes binary");
        assertThat(closingAfter(socket -> {
                    boolean sent = true;
                    while (sent && !socket.isInputClosed()) {
                        sent = socket.sendBinary(ByteBuffer.allocate(9), true)
                                .handle((same, failure) -> failure == null)
                                .join();
                    }
                }))
                .isIn(
                        "1008 over 200 frames were sent in a second",
                        "cut off"); // One who goes on writing may not get to read why.
        assertEndsAlike(guest);
    }

    @Test
    void aHandshakeThatNeverEndsIsCutOff() throws IOException {
        try (Socket socket = new Socket(LOOPBACK, host.port())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream()
                    .write(("GET / HTTP/1.1\r\nX: " + "x".repeat(9000)).getBytes(StandardCharsets.UTF_8));

            assertThat(socket.getInputStream().readAllBytes()).asString().doesNotContain("101");
        }
    }

    @Test
    void aLostHostLeavesAMessageAndTheReplaySoFar() {
        Connection guest = join(CODE, PATIENT, 0);
        playUntil(() -> guest.match().confirmedStep() > 30);
        open.remove(host);
        host.close();

        playUntil(() -> guest.match().isOver());

        assertThat(guest.failure().orElseThrow()).startsWith("the connection to the host has closed");
        assertThat(guest.match().replay().length()).isGreaterThan(30);
        assertThat(guest.match()
                        .replay()
                        .verify(DigCombat.createDigCombat(config))
                        .isVerified())
                .isTrue();
        assertThatThrownBy(() -> join(CODE, PATIENT, 0))
                .hasMessageStartingWith("cannot reach a match at ws://127.0.0.1:");
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        assertThatThrownBy(() -> host(host.port()))
                .isInstanceOf(SubsoilException.class)
                .hasMessageStartingWith("cannot listen on port " + host.port());
    }
}
