package dev.subsoil.examples.dig.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchGuest;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Keeper;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two windows' sessions, joined by queues. */
class MatchSessionTest {
    private static final DigCombatConfig DUEL =
            DigPresets.saltglowPreset().withPlayers(2).withVersus(true).withLives(1);

    private final Queue<byte[]> toHost = new ArrayDeque<>();
    private final Queue<byte[]> toGuest = new ArrayDeque<>();
    private final MatchHost<String> hosting = MatchHost.open(
            DigCombat.createDigCombat(DUEL), MatchOptions.defaults(), (peer, packet) -> toGuest.add(packet));
    private final MatchGuest joining = MatchGuest.join(List.of(), MatchOptions.defaults(), toHost::add);
    private final MatchSession host = new MatchSession(
            new Queued(hosting, toHost, packet -> hosting.receive("guest", packet)), "Duel", "here:1 salt", false);
    private final MatchSession guest =
            new MatchSession(new Queued(joining, toGuest, joining::receive), "Match", "", false);

    @Test
    void theHostShowsTheInvitationUntilTheGuestHasCome() {
        host.press(KeyEvent.VK_ENTER); // Alone, there is no duel to begin.
        run(1, host);
        assertThat(host.caption().details()).contains("here:1 salt", "Player 2: not here yet");
        assertThat(guest.caption().banner()).isEqualTo("JOINING");

        run(2, host, guest);
        assertThat(List.of(host, guest))
                .allMatch(session -> session.caption().banner().isEmpty());
        assertThat(guest.ownSeat()).hasValue(1);
    }

    @Test
    void aSilentGuestIsNamed() {
        run(4, host, guest);
        run(1.5, host);

        assertThat(host.caption().details()).contains("No word from player 2.");
    }

    @Test
    void bothSeeWhoWon() {
        run(4, host, guest);
        host.press(KeyEvent.VK_G);
        run(6, host, guest);

        assertThat(List.of(host, guest))
                .map(session -> session.caption().banner())
                .containsOnly("PLAYER 2 WINS");
    }

    @Test
    void theHostIsAskedTwiceBeforeItEndsTheMatch() {
        run(2, host, guest);

        assertThat(host.mayClose()).isFalse();
        assertThat(hosting.end()).isEmpty();
    }

    @Test
    void aLostHostIsToldAndTheReplayIsKept(@TempDir Path data) {
        run(4, host, guest);
        run(20, guest);
        Keeper keeper = new Keeper(
                MatchWindow.pastMatches(new Folder(data)), new MatchWindow.KeptMatch(joining, Optional.empty()));

        assertThat(guest.caption().banner()).isEqualTo("THE HOST IS LOST");
        assertThat(keeper.store().headline()).startsWith("The match is kept");
        assertThat(MatchWindow.pastMatches(new Folder(data)).newestFirst(problem -> {}))
                .singleElement()
                .satisfies(file -> {
                    var replay = DigJson.readReplay(SaveFiles.read(file));
                    assertThat(replay.length()).isGreaterThan(150);
                    assertThat(replay.verify(DigCombat.createDigCombat(DUEL)).isVerified())
                            .isTrue();
                });
    }

    private static void run(double seconds, MatchSession... sessions) {
        for (int frame = 0; frame < seconds * 60; frame++) {
            for (MatchSession session : sessions) {
                session.advance(1 / 60.0, new Keyboard());
            }
        }
    }

    private record Queued(Match match, Queue<byte[]> inbox, Consumer<byte[]> receive) implements MatchSession.Link {
        @Override
        public void tick(double seconds, DigInput input) {
            inbox.forEach(receive);
            inbox.clear();
            match.tick(seconds, input);
        }

        @Override
        public Optional<String> failure() {
            return Optional.empty();
        }
    }
}
