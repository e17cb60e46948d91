package dev.subsoil.dig.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEvent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Delay, loss, damage and drifting clocks change when a peer learns an input, and never what is played. */
class BadNetworkTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void fourPeersAt100MsAndAQuarterLostEqualAnOfflineRun(long seed) {
        Network network = new Network(seed, 4);
        network.latency = 0.1;
        network.jitter = 0.03;
        network.loss = 0.25;
        network.start().run(40);

        var replay = network.finish();

        assertThat(replay.length()).isGreaterThan(39 * 60);
        assertThat(replay.inputs()).allMatch(input -> !input.toString().contains("drop"));
        assertThat(network.guests).allSatisfy(guest -> {
            assertThat(guest.retractions).isPositive();
            assertThat(guest.shownEvents).containsExactlyInAnyOrderElementsOf(guest.finalEvents);
        });
    }

    @Test
    void aRoundTripOf300MsRaisesNoAlarmAndStallsNobody() {
        Network network = new Network(1, 4);
        network.latency = 0.15;
        network.start().run(3);
        network.guests.forEach(guest -> guest.stalledFrames = 0);
        network.hosting.stalledFrames = 0;

        network.run(30);

        assertThat(network.hosting.notices).extracting(MatchNotice::kind).containsOnly(MatchNotice.Kind.JOINED);
        assertThat(network.hosting.stalledFrames).isZero();
        assertThat(network.guests).allSatisfy(guest -> {
            assertThat(guest.match.end()).isEmpty();
            assertThat(guest.stalledFrames).isZero();
            assertThat(guest.match.roundTripSeconds()).isBetween(0.3, 0.345);
        });
        network.finish();
    }

    @Test
    void aPlantedDifferenceIsReportedWithItsStepAndTheOthersPlayOn() {
        Network network = new Network(1, Referee.FAIR.game(3), MatchOptions.defaults());
        network.latency = 0.15;
        Referee.FAIR.join(network, MatchOptions.defaults().withSeat(1));
        Machine odd = new Referee(1, game -> game.pay(game.step() == 75 ? 1 : 0))
                .join(network, MatchOptions.defaults().withSeat(2));

        network.start().run(5);

        String finding = "the guest's game first differs from the host's in steps 71 to 80";
        assertThat(odd.end()).isEqualTo(new MatchEnd(MatchEnd.Kind.DIFFERED, finding));
        assertThat(network.hosting.notices)
                .contains(new MatchNotice(MatchNotice.Kind.DIFFERED, 2, "player 3 reports that " + finding));
        assertThat(network.finish().length()).isGreaterThan(280);
    }

    @Test
    void clocksThatAreOnePercentApartStayWithinTwoStepsForFiveMinutes() {
        assertKeepTime(300);
    }

    @Test
    @Tag("soak")
    void clocksThatAreOnePercentApartStayWithinTwoStepsForAnHour() {
        assertKeepTime(3600);
    }

    private static void assertKeepTime(int seconds) {
        Network network = new Network(1, 3);
        network.latency = 0.05;
        network.join().clockRate = 1.01;
        network.join().clockRate = 0.99;
        network.start().run(3);
        network.hosting.stalledFrames = 0;
        int widest = 0;
        for (int look = 0; look < seconds * 10; look++) {
            network.run(0.1003);
            for (Machine guest : network.guests) {
                widest = Math.max(widest, Math.abs(guest.match.step() - network.host.step()));
            }
        }

        assertThat(widest).isLessThanOrEqualTo(2);
        assertThat(network.hosting.stalledFrames).isZero();
        assertThat(network.host.step()).isGreaterThan(seconds * 60);
    }

    @Test
    void whileOnePeerStallsUsAnothersCorrectionStillApplies() {
        Network network = new Network(1, Referee.FAIR.game(4), MatchOptions.defaults());
        for (int seat = 1; seat < 4; seat++) {
            Referee.FAIR.join(network, MatchOptions.defaults().withSeat(seat)).player = () -> DigInput.NONE;
        }
        network.hosting.player = () -> DigInput.NONE;
        network.start().run(0.5);
        Machine stalling = network.inSeat(1);
        Machine late = network.inSeat(2);
        List<Machine> us = List.of(network.hosting, network.inSeat(3));
        stalling.mute = true;
        network.run(0.1);
        late.mute = true;
        late.player = () -> DigInput.NONE.withCommand(Referee.SHOUT);
        network.run(0.6);
        List<Integer> stalledAt =
                us.stream().map(machine -> machine.match.step()).toList();
        assertThat(us)
                .allMatch(machine -> machine.match.status() == MatchStatus.STALLED && shouts(machine.shownEvents) == 0);

        late.mute = false;
        network.run(0.3);

        assertThat(us.stream().map(machine -> machine.match.step())).containsExactlyElementsOf(stalledAt);
        assertThat(us).allMatch(machine -> shouts(machine.shownEvents) == 1 && shouts(machine.finalEvents) == 0);
    }

    @Test
    void aGuessBeginsAsNoInputAndNeverRepeatsACommand() {
        Network network = new Network(1, Referee.FAIR.game(2), MatchOptions.defaults());
        network.latency = 0.1;
        Machine guest = Referee.FAIR.join(network, MatchOptions.defaults());
        network.hosting.player = () -> DigInput.NONE;
        guest.player = () -> DigInput.of(Direction.DOWN, false);
        network.runUntil(() -> network.host.step() == 10);
        var idle = Referee.FAIR.game(2);
        Collections.nCopies(10, DigInput.NONE).forEach(idle::step);
        assertThat(network.host.confirmedStep()).isZero();
        assertThat(network.host.game().checksum()).isEqualTo(idle.checksum());

        network.run(0.6);
        guest.player = () -> DigInput.NONE.withCommand(Referee.SHOUT);
        network.runUntil(() -> shouts(network.hosting.shownEvents) > 0);

        assertThat(network.host.step() - network.host.confirmedStep()).isGreaterThan(2);
        assertThat(shouts(network.hosting.shownEvents)).isEqualTo(1);
        network.run(0.5);
        assertThat(Network.stepsOf(Referee.SHOUT, 1, network.finish())).hasSize(1);
    }

    @Test
    void theDelayMovesBetweenZeroAndSixWithNoGapOrDoubleInput() {
        Network network = new Network(1, Referee.FAIR.game(2), MatchOptions.defaults());
        network.loss = 0.1;
        Machine guest = Referee.FAIR.join(network, MatchOptions.defaults());
        guest.player = () -> DigInput.of(Direction.LEFT, false);
        network.start().run(0.5);
        int[] frames = {0};
        // Every tenth frame is a tap of fire with a numbered command, and left is held throughout.
        guest.player = () -> ++frames[0] % 10 != 0 || frames[0] > 1000
                ? DigInput.of(Direction.LEFT, false)
                : DigInput.of(Direction.LEFT, true).withCommand(DigCommand.of("shout", frames[0] / 10));
        while (frames[0] < 1060) {
            guest.match.setInputDelay(network.random.nextInt(7));
            network.run(network.random.nextDouble() / 2);
        }

        List<DigInput> inputs =
                network.finish().inputs().stream().map(input -> input.seat(1)).toList();

        assertThat(inputs).allMatch(input -> input.move().orElse(null) == Direction.LEFT);
        assertThat(inputs.stream().flatMap(input -> input.command().stream()).map(DigCommand::value))
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(1, 100).boxed().toList());
        assertThat(IntStream.range(1, inputs.size())
                        .filter(step ->
                                inputs.get(step).fire() && !inputs.get(step - 1).fire()))
                .hasSize(100);
    }

    @Test
    void cutChangedAndRepeatedPacketsThrowNothingAndCorruptNothing() {
        Network network = new Network(1, 3);
        network.jitter = 0.08;
        Random random = new Random(2);
        for (int seat = 1; seat < 3; seat++) {
            Machine guest = network.join();
            guest.player = () -> DigInput.of(Direction.UP, false);
            List<byte[]> past = new ArrayList<>();
            guest.meddler = packets -> {
                byte[] whole = packets.get(0);
                past.add(whole);
                byte[] noise = new byte[random.nextInt(1500)];
                random.nextBytes(noise);
                byte[] cut = Arrays.copyOf(whole, random.nextInt(whole.length));
                return List.of(changed(whole, random), cut, noise, whole, whole, past.get(random.nextInt(past.size())));
            };
        }
        network.start().run(20);

        var replay = network.finish();

        assertThat(replay.length()).isGreaterThan(19 * 60);
        assertThat(replay.inputs()).allMatch(input -> input.seat(1).equals(DigInput.of(Direction.UP, false)));
        assertThat(network.hosting.notices).extracting(MatchNotice::kind).containsOnly(MatchNotice.Kind.JOINED);
    }

    /** A changed packet with a true CRC is what a faulty or lying program sends. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void aLyingLineThrowsNothingAndSpeaksOnlyForItsOwnSeat(long seed) {
        Network network = new Network(seed, 3).start();
        Random random = new Random(seed);
        Machine honest = network.inSeat(1);
        Machine lying = network.inSeat(2);
        honest.player = () -> DigInput.of(Direction.UP, true);
        network.run(0.5);
        int from = network.host.step();
        lying.meddler = packets -> List.of(resealed(changed(packets.get(0), random)), packets.get(0));
        network.run(8);
        lying.match.leave();
        lying.mute = true;
        network.run(3);

        List<DigInput> inputs = network.finish().inputs();

        assertThat(inputs).hasSizeGreaterThan(from + 120);
        assertThat(new HashSet<>(inputs.subList(from, inputs.size())))
                .allMatch(input -> input.seat(1).equals(DigInput.of(Direction.UP, true)));
    }

    @Test
    void aBurstOfDelayAsOnTcpIsWaitedOut() {
        Network network = new Network(1, 3).start();
        for (int burst = 0; burst < 5; burst++) {
            network.inSeat(1).frozen = true;
            network.run(0.9);
            network.inSeat(1).frozen = false;
            network.run(2);
            assertThat(network.inSeat(1).match.step() - network.host.step()).isBetween(-3, 3);
        }

        assertThat(network.hosting.news()).containsSubsequence("waiting for player 2", "player 2 is back");
        assertThat(Network.stepsOf(DigCommand.DROP_OUT, 1, network.finish())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 144})
    void peersThatGuessNothingNeverTakeAnEventBack(int framesPerSecond) {
        MatchOptions lockstep = MatchOptions.defaults().withMostGuessed(0).withInputDelay(0);
        Network network = new Network(1, Referee.FAIR.game(2), lockstep);
        Machine guest = Referee.FAIR.join(network, lockstep);
        guest.framesPerSecond = framesPerSecond;
        network.start().run(30);

        assertThat(guest.retractions + network.hosting.retractions).isZero();
        assertThat(network.finish().length()).isGreaterThan(300);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.05, 0.15})
    void aPeerOfFourSendsAndReceivesUnderTenKilobytesASecondHoweverBusyThePlayers(double latency) {
        Network network = new Network(1, 4);
        network.latency = latency;
        network.hosting.framesPerSecond = 144;
        network.start().run(1);
        for (Machine guest : network.guests) {
            guest.player = () -> DigInput.of(Direction.values()[network.random.nextInt(4)], false);
        }
        network.hosting.bytesSent = 0;
        network.hosting.bytesReceived = 0;

        network.run(10);

        assertThat(network.hosting.bytesSent / 10).isLessThan(10_000);
        assertThat(network.hosting.bytesReceived / 10).isLessThan(10_000);
    }

    private static boolean isShout(DigEvent event) {
        return event.toString().contains("shouted");
    }

    private static long shouts(List<DigEvent> events) {
        return events.stream().filter(BadNetworkTest::isShout).count();
    }

    private static byte[] changed(byte[] packet, Random random) {
        byte[] changed = packet.clone();
        changed[random.nextInt(packet.length)] ^= (byte) (1 + random.nextInt(255));
        return changed;
    }

    static byte[] resealed(byte[] packet) {
        CRC32 crc = new CRC32();
        crc.update(packet, 0, packet.length - 4);
        return ByteBuffer.wrap(packet)
                .putInt(packet.length - 4, (int) crc.getValue())
                .array();
    }
}
