package dev.subsoil.dig.match;

import static dev.subsoil.dig.DigCommand.DROP_IN;
import static dev.subsoil.dig.DigCommand.DROP_OUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Players and spectators leave, fall silent, arrive late and return. */
class ComingAndGoingTest {
    @Test
    void oneOfFourReturnsAfterThirtySecondsAndAllChecksumsAgree() {
        Network network = new Network(1, 4).start();
        network.run(10);
        Machine gone = network.inSeat(2);
        gone.mute = true;
        gone.deaf = true;
        network.run(30);
        assertThat(gone.end().kind()).isEqualTo(MatchEnd.Kind.HOST_LOST);
        assertThat(network.host.game().isSeated(2)).isFalse();

        Machine back = network.join();
        back.player = () -> DigInput.of(Direction.LEFT, true);
        assertThat(network.runUntil(() -> network.host.confirmed().isSeated(2))).isLessThan(1);
        network.run(5);
        var replay = network.finish();

        assertThat(back.seat()).isEqualTo(2);
        assertThat(Network.stepsOf(DROP_IN, 2, replay)).hasSize(1);
        assertThat(replay.inputs().get(replay.length() - 1).seat(2)).isEqualTo(DigInput.of(Direction.LEFT, true));
    }

    @Test
    void aGuestThatTheHostHasForgottenGetsItsOwnSeatBack() {
        Network network = new Network(1, 3);
        Machine patient = network.join(MatchOptions.defaults().withSeat(2).withLostSeconds(60));
        network.start().run(2);
        network.inSeat(1).match.leave();
        patient.mute = true;
        patient.deaf = true;
        network.run(30);
        assertThat(network.host.knows(patient)).isFalse();

        patient.mute = false;
        patient.deaf = false;
        network.run(2);

        assertThat(Network.stepsOf(DROP_IN, 2, network.finish())).hasSize(1);
    }

    @Test
    void aSpectatorJoinsAtStepTenThousandAndNobodyStalls() {
        Network network = new Network(1, 3).start();
        network.runUntil(() -> network.host.step() > 100);
        network.run(166);
        assertThat(network.host.step()).isGreaterThan(10_000);
        network.hosting.stalledFrames = 0;
        network.guests.forEach(guest -> guest.stalledFrames = 0);

        network.loss = 0.25;
        Machine spectator = network.join(MatchOptions.defaults().asSpectator());
        assertThat(network.runUntil(() -> spectator.match.step() > network.host.step() - 30))
                .isLessThan(2);
        network.run(5);

        assertThat(List.of(network.hosting, network.inSeat(1), network.inSeat(2)))
                .allMatch(player -> player.stalledFrames == 0);
        assertThat(spectator.match.seat()).isEmpty();
        assertThat(spectator.match.step()).isEqualTo(spectator.match.confirmedStep());
        assertThat(spectator.retractions).isZero();
        assertThat(spectator.shownEvents).hasSizeLessThan(spectator.finalEvents.size() / 4);
        network.finish();
    }

    @Test
    void aLeaversLastPacketsReachOnlySomeAndEveryoneDropsThemAtOneStep() {
        Network network = new Network(1, 4).start();
        network.run(10);
        Machine leaver = network.inSeat(3);
        network.inSeat(1).deaf = true;
        leaver.player = () -> DigInput.of(Direction.RIGHT, true);
        network.run(0.2);
        leaver.mute = true;
        network.run(0.1);
        leaver.match.leave();
        network.run(0.1);
        network.inSeat(1).deaf = false;
        network.run(4);

        var replay = network.finish();

        assertThat(Network.stepsOf(DROP_OUT, 3, replay)).hasSize(1);
        int dropped = Network.stepsOf(DROP_OUT, 3, replay).get(0);
        assertThat(replay.inputs().get(dropped - 1).seat(3)).isEqualTo(DigInput.of(Direction.RIGHT, true));
        assertThat(replay.inputs().subList(dropped + 1, replay.length()))
                .allMatch(input -> input.seat(3).equals(DigInput.NONE));
        assertThat(Network.stepsOf(DROP_OUT, 1, replay)).isEmpty();
        assertThat(network.inSeat(1).news()).contains("player 4 has left");
    }

    static IntStream offsets() {
        return IntStream.rangeClosed(0, 24);
    }

    @ParameterizedTest
    @MethodSource("offsets")
    void aPlayerLeavesAtStepZeroAndAtEachOffsetInTheWindow(int offset) {
        Network network = new Network(offset, 3);
        network.latency = 0.08;
        Machine leaver = network.join(MatchOptions.defaults().withSeat(2));
        network.join(MatchOptions.defaults().withSeat(1));
        network.runUntil(() -> network.host.step() > 0 && leaver.match.step() >= offset);

        leaver.match.leave();
        network.run(1.5);
        var replay = network.finish();

        assertThat(leaver.end().kind()).isEqualTo(MatchEnd.Kind.LEFT);
        assertThat(replay.length()).isGreaterThan(60);
        assertThat(Network.stepsOf(DROP_OUT, 2, replay)).singleElement().matches(step -> offset > 0 || step == 0);
        assertThat(network.host.game().isSeated(2)).isFalse();
    }

    @Test
    void onePeersTimerStopsForTenSecondsAndTheOthersGoOnAndItCatchesUp() {
        Network network = new Network(1, 3).start();
        network.run(3);
        Machine sleeper = network.inSeat(1);
        int before = network.host.step();

        sleeper.frozen = true;
        network.run(10);
        assertThat(network.inSeat(2).match.step() - before).isGreaterThan(8 * 60);
        sleeper.frozen = false;

        assertThat(network.runUntil(() -> network.host.confirmed().isSeated(1))).isLessThan(0.5);
        network.run(2);
        assertThat(sleeper.match.step() - network.host.step()).isBetween(-2, 2);
        assertThat(network.inSeat(2).news())
                .endsWith("waiting for player 2", "player 2 has left", "player 2 has joined");
        network.finish();
    }

    @Test
    void theHostsTimerStopsForTenSecondsAndNobodyIsDropped() {
        Network network = new Network(1, 3).start();
        network.hosting.frozen = true;
        network.run(10);
        network.hosting.frozen = false;
        network.run(4);

        assertThat(network.inSeat(1).match.step() - network.host.step()).isBetween(-2, 2);
        assertThat(network.finish().inputs())
                .hasSizeGreaterThan(200)
                .allMatch(input -> !input.toString().contains("drop"));
    }

    @Test
    void aSilentSpectatorIsDroppedAndWhatItIsSentStaysBounded() {
        Network network = new Network(1, 2).start();
        Machine spectator = network.join(MatchOptions.defaults().asSpectator());
        network.run(2);
        network.hosting.stalledFrames = 0;
        spectator.mute = true;
        spectator.bytesReceived = 0;

        network.run(14);
        assertThat(network.host.knows(spectator)).isTrue();
        network.run(2);
        long sent = spectator.bytesReceived;
        network.run(10);

        assertThat(network.host.knows(spectator)).isFalse();
        assertThat(spectator.bytesReceived).isEqualTo(sent).isLessThan(60_000);
        assertThat(network.hosting.stalledFrames).isZero();
    }

    @Test
    void aPlayerWhoIsHeardButHearsNothingIsDroppedOnce() {
        Network network = new Network(1, 3).start();
        network.inSeat(1).deaf = true;
        network.run(10);

        assertThat(network.host.step()).isGreaterThan(7 * 60);
        network.inSeat(1).deaf = false;
        network.run(2);
        var replay = network.finish();
        assertThat(Network.stepsOf(DROP_OUT, 1, replay)).hasSize(1);
        assertThat(Network.stepsOf(DROP_IN, 1, replay)).hasSize(1);
        assertThat(Network.stepsOf(DROP_OUT, 2, replay)).isEmpty();
    }

    @Test
    void aLostHostEndsTheMatchWithAMessageAndTheReplaySoFar() {
        Network network = new Network(1, 3).start();
        network.run(5);
        network.hosting.frozen = true;
        network.run(0.1);
        ((MatchGuest) network.inSeat(1).match).disconnected();
        network.run(16);

        int steps = network.host.confirmedStep();
        assertThat(network.inSeat(1).end().message())
                .isEqualTo("the connection to the host has closed, after step " + steps);
        assertThat(network.inSeat(2).end().message())
                .isEqualTo("the host has been silent for 15 s, after step " + steps);
        assertThat(network.guests).allSatisfy(guest -> {
            assertThat(guest.end().kind()).isEqualTo(MatchEnd.Kind.HOST_LOST);
            assertThat(guest.match.replay()).isEqualTo(network.host.replay());
            assertThat(guest.match.game().checksum())
                    .isEqualTo(network.host.confirmed().checksum());
        });
    }

    @Test
    void aHostCanBeginWithoutAPlayerWhoThenJoins() {
        Network network = new Network(1, 3);
        network.join();
        network.run(3);
        assertThat(network.host.status()).isEqualTo(MatchStatus.WAITING);

        network.host.start();
        network.run(3);
        network.join();
        network.run(3);
        var replay = network.finish();

        assertThat(Network.stepsOf(DROP_OUT, 2, replay)).containsExactly(0);
        assertThat(Network.stepsOf(DROP_IN, 2, replay)).singleElement().matches(step -> step > 180 && step < 220);
    }

    @Property(tries = 12, seed = "1")
    void whateverBefallsTheGuestsThoseWhoStayAgree(@ForAll long seed) {
        assertSurvivesChaos(seed);
    }

    @Property(tries = 500, seed = "2")
    @net.jqwik.api.Tag("soak")
    void whateverBefallsTheGuestsOfManyMatchesThoseWhoStayAgree(@ForAll long seed) {
        assertSurvivesChaos(seed);
    }

    private static void assertSurvivesChaos(long seed) {
        int players = 2 + Math.floorMod(seed, 3);
        Network network =
                new Network(seed, DigCombat.createDigCombat(Network.config(players)), MatchOptions.defaults());
        network.start();
        for (int turn = 0; turn < 25; turn++) {
            Machine guest = network.guests.get(network.random.nextInt(network.guests.size()));
            switch (network.random.nextInt(9)) {
                case 0 -> guest.frozen ^= true;
                case 1 -> guest.mute ^= true;
                case 2 -> guest.deaf ^= true;
                case 3 -> guest.match.leave();
                case 4 -> network.join(MatchOptions.defaults().withMostGuessed(network.random.nextInt(61)));
                case 5 -> network.join(MatchOptions.defaults().asSpectator());
                case 6 -> guest.match.setInputDelay(network.random.nextInt(31));
                case 7 -> guest.framesPerSecond = 20 + network.random.nextInt(200);
                default -> {
                    guest.latency = network.random.nextDouble() / 4;
                    guest.jitter = network.random.nextDouble() / 5;
                    guest.loss = network.random.nextDouble() / 2;
                }
            }
            network.run(network.random.nextDouble() * 2);
        }
        for (Machine guest : network.guests) {
            guest.frozen = false;
            guest.mute = false;
            guest.deaf = false;
            guest.loss = 0;
        }
        network.run(8);

        assertThat(network.guests).allSatisfy(guest -> {
            assertThat(guest.match.end().map(MatchEnd::kind).orElse(null)).isNotEqualTo(MatchEnd.Kind.DIFFERED);
            if (!guest.match.isOver() && guest.match.seat().isPresent()) {
                assertThat(network.host.confirmed().isSeated(guest.seat())).isTrue();
            }
        });
        network.finish();
    }
}
