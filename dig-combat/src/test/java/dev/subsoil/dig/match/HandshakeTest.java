package dev.subsoil.dig.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a match begins and ends, and whom and what it refuses. */
class HandshakeTest {
    private static final MatchOptions DEFAULTS = MatchOptions.defaults();

    private static Machine joinWith(Network network, DigCombatConfig config) {
        return network.join(sender -> MatchGuest.join(DigCombat.createDigCombat(config), DEFAULTS, sender));
    }

    private static String refusalOf(Network network, Machine guest) {
        assertThat(network.runUntil(guest.match::isOver)).isLessThan(0.5);
        assertThat(guest.end().kind()).isEqualTo(MatchEnd.Kind.REFUSED);
        network.run(0.1);
        return guest.end().message();
    }

    @Test
    void aGuestWithAnotherConfigOrEditionIsToldWhatDiffersAndItsSeatStaysFree() {
        Network network = new Network(1, 2);

        assertThat(refusalOf(network, joinWith(network, Network.config(2).withLives(5))))
                .isEqualTo("the host's game differs from the guest's in config.lives: 99 instead of 5");
        assertThat(refusalOf(network, joinWith(network, Network.config(2).withRules(1))))
                .matches("the host plays edition \\d of the rules, and the guest edition 1");
        assertThat(network.hosting.news().get(0))
                .startsWith("a guest cannot play: ")
                .contains("config.lives");
        assertThat(network.host.step()).isZero();

        joinWith(network, Network.config(2));
        network.run(2);
        assertThat(network.finish().length()).isGreaterThan(90);
    }

    @Test
    void aRuleThatIsMissingOrOfAnotherVersionIsNamed() {
        Network network = new Network(1, Referee.FAIR.game(2), DEFAULTS);

        assertThat(refusalOf(network, network.join())).contains("\"referee\" was not supplied");
        assertThat(refusalOf(network, new Referee(2, game -> {}).join(network, DEFAULTS)))
                .contains("version 1 of rule \"referee\", but version 2");
    }

    @Test
    void anotherProtocolIsNamedOnBothSides() {
        Network network = new Network(1, 2);
        Machine newer = network.join();
        newer.meddler = packets -> {
            byte[] packet = packets.get(0).clone();
            packet[0] = 9;
            return List.of(BadNetworkTest.resealed(packet));
        };

        assertThat(refusalOf(network, newer)).isEqualTo("the host speaks protocol 9, and the guest 1");
        assertThat(network.hosting.news())
                .containsExactly("a guest was turned away: the guest speaks protocol 9, and the host 1");
    }

    @Test
    void thoseForWhomThereIsNoRoomAreTurnedAwayAndTheMatchGoesOn() {
        Network network =
                new Network(1, DigCombat.createDigCombat(Network.config(2)), DEFAULTS.withMostSpectators(0)).start();

        assertThat(refusalOf(network, network.join())).isEqualTo("every seat of the match is taken; it has 2");
        assertThat(refusalOf(network, network.join(DEFAULTS.withSeat(1)))).isEqualTo("seat 1 is taken");
        assertThat(refusalOf(network, network.join(DEFAULTS.withSeat(3))))
                .isEqualTo("there is no seat 3; the last is 1");
        assertThat(refusalOf(network, network.join(DEFAULTS.asSpectator())))
                .endsWith("spectators that it takes, which is 0");
        assertThat(Network.stepsOf(DigCommand.DROP_OUT, 1, network.finish())).isEmpty();
    }

    @Test
    void aFloodOfStrangersIsRememberedAndAnsweredOnlyUpToABound() {
        List<byte[]> greetings = new ArrayList<>();
        MatchGuest.join(List.of(), DEFAULTS, greetings::add).tick(0, DigInput.NONE);
        List<Integer> answered = new ArrayList<>();
        MatchHost<Integer> host = MatchHost.open(
                DigCombat.createDigCombat(Network.config(2)), DEFAULTS, (guest, packet) -> answered.add(guest));

        for (int stranger = 0; stranger < 10_000; stranger++) {
            host.receive(stranger, greetings.get(0));
        }
        host.tick(1 / 60.0, DigInput.NONE);

        assertThat(answered).contains(0).hasSizeLessThan(40);
        assertThat(host.drainNotices()).hasSize(64);
    }

    @Test
    void aFloodOfCommandsIsThinned() {
        Network network = new Network(1, Referee.FAIR.game(2), DEFAULTS);
        Referee.FAIR.join(network, DEFAULTS).player =
                () -> DigInput.NONE.withCommand(DigCommand.of("shout", network.random.nextLong()));
        network.start().run(20);

        var replay = network.finish();

        assertThat(replay.inputs().stream()
                        .filter(input -> input.seat(1).command().isPresent())
                        .count())
                .isBetween(replay.length() / 4L, replay.length() / 4L + 64);
    }

    @Test
    void aMatchEndsAtTheSameStepForAll() {
        Network network = new Network(1, 4);
        network.loss = 0.25;
        network.host.endAt(200);
        network.start()
                .runUntil(
                        () -> network.host.isOver() && network.guests.stream().allMatch(guest -> guest.match.isOver()));

        assertThat(network.guests).allSatisfy(guest -> {
            assertThat(guest.end().message()).isEqualTo("the match ended after 200 steps");
            assertThat(guest.match.game().checksum())
                    .isEqualTo(network.host.game().checksum());
        });
        assertThat(network.host.replay().length()).isEqualTo(200);
    }

    @Test
    void aMatchThatIsPlayedToGameOverRanks() {
        DigCombatConfig brief = Network.config(2).withLives(1);
        Network network = new Network(1, DigCombat.createDigCombat(brief), DEFAULTS);
        network.latency = 0.1;
        network.start().run(10);
        network.runUntil(() -> network.host.confirmed().status() == DigStatus.GAME_OVER);
        network.run(1);

        var ranking = network.finish().rank(DigCombat.createDigCombat(brief));

        assertThat(ranking.score())
                .as(ranking.message())
                .hasValue(network.host.game().score());
    }

    @Test
    void aRuleThatThrowsIsReportedOnceAndTheMatchGoesOn() {
        Referee faulty = new Referee(1, game -> game.pay(1 / (game.step() == 40 ? 0 : 2)));
        Network network = new Network(1, faulty.game(2), DEFAULTS);
        Machine guest = faulty.join(network, DEFAULTS);
        network.start().run(3);

        assertThat(guest.notices)
                .filteredOn(notice -> notice.kind() == MatchNotice.Kind.RULE_FAILED)
                .hasSize(1);
        assertThat(guest.match.confirmedStep()).isGreaterThan(150);
    }

    @Test
    void aGuestWhoseHostNeverAnswersSaysSo() {
        MatchGuest guest = MatchGuest.join(List.of(), DEFAULTS.withLostSeconds(1), packet -> {});
        for (int frame = 0; frame < 70; frame++) {
            guest.tick(1 / 60.0, DigInput.NONE);
        }

        assertThat(guest.end()).contains(new MatchEnd(MatchEnd.Kind.HOST_LOST, "the host has not answered in 1 s"));
        assertThatThrownBy(guest::game).hasMessageContaining("hasGame()");
    }

    @Test
    void aBadFrameOrOptionIsRefused() {
        Match host = new Network(1, 2).host;

        assertThatThrownBy(() -> host.tick(Double.NaN, DigInput.NONE)).hasMessageStartingWith("dt: NaN");
        assertThatThrownBy(() -> host.tick(0, DigInput.NONE.withSeat(1, DigInput.of(Direction.UP, false))))
                .hasMessageContaining("is of several seats");
        assertThatThrownBy(() -> host.tick(0, DigInput.NONE.withCommand(DigCommand.of("give-op"))))
                .hasMessageContaining("did you mean \"give-up\"?");
        assertThatThrownBy(() -> host.setInputDelay(31))
                .hasMessage("inputDelay: 31 is out of range; it must be 0 to 30");
    }

    @Test
    void helpForAnyPlayerMarksTheReplayOfEveryPeer() {
        for (int seat = 0; seat < 2; seat++) {
            Network network = new Network(1, 3);
            List<Machine> machines = List.of(network.hosting, network.join(), network.join());
            network.run(1);
            machines.get(seat).match.markAssisted();
            network.run(1);
            Machine late = network.join(DEFAULTS.asSpectator());
            network.run(1);

            assertThat(network.finish().wasAssisted()).isTrue();
            assertThat(machines).allMatch(machine -> machine.match.replay().wasAssisted());
            assertThat(late.match.replay().wasAssisted()).isTrue();
        }
    }

    @Test
    void aSpectatorCannotMarkAMatch() {
        Network network = new Network(1, 2);
        network.join();
        network.join(DEFAULTS.asSpectator()).match.markAssisted();
        network.run(1);
        assertThat(network.finish().wasAssisted()).isFalse();
    }
}
