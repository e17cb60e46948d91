package dev.subsoil.dig.bench;

import com.sun.management.ThreadMXBean;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchGuest;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchOptions;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * What a match of four costs a peer. A match is played once, on lines with a fixed delay, and all that each peer received
 * is kept. One peer at a time is then given those packets again, so that it is measured alone.
 */
public final class MatchCost {
    private static final int SEATS = 4;
    private static final int ROLLBACK = 8;
    private static final int ROUNDS = 41;

    /** By then the guests have the game and keep time. */
    private static final int FIRST_FRAME = 300;

    private static final int FRAMES = FIRST_FRAME + 1800;

    /** A rollback plays old steps again, so their events must be behind it too. */
    private static final int CALM_BEFORE = 2 * ROLLBACK;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final DigInput[] SCRIPT = Play.script(SEATS * FRAMES);
    private static final MatchOptions OPTIONS = MatchOptions.defaults().withInputDelay(0);

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Arrival(Integer from, byte[] packet) {}

    private final DigCombatConfig config;
    private final IntBinaryOperator placeInScript;
    private final Arrival[][][] arrivals = new Arrival[SEATS][FRAMES * 2][0];
    private final long[] sent = new long[SEATS];
    private final long[] received = new long[SEATS];
    private final List<DigInput> confirmed;
    private long packetBytes;

    private MatchCost(String game, int framesEachWay, IntBinaryOperator placeInScript) {
        this.config = Games.named(game).withPlayers(SEATS).withLives(99);
        this.placeInScript = placeInScript;
        this.confirmed = playOnce(framesEachWay);
    }

    public static void main(String[] args) {
        System.out.println("game, peer: frame; nine bare steps; ratio; garbage in quiet frames");
        for (String game : List.of("saltglow", "rootbound", "deep-mine")) {
            // The last seat turns round in every step, so that every guess at it is wrong.
            MatchCost cost = new MatchCost(game, ROLLBACK, (seat, frame) -> seat == 3 ? -1 : seat * FRAMES + frame);
            cost.time(game, 0);
            new MatchCost(game, ROLLBACK / 2, cost.placeInScript).time(game, 1);
        }
        for (int framesEachWay : new int[] {3, 6, 9}) {
            new MatchCost("saltglow", framesEachWay, (seat, frame) -> seat * FRAMES + frame)
                    .printTraffic("held inputs", framesEachWay);
            new MatchCost("saltglow", framesEachWay, (seat, frame) -> -1)
                    .printTraffic("a change each step", framesEachWay);
        }
    }

    private List<DigInput> playOnce(int framesEachWay) {
        int[] now = {0};
        Match[] peers = new Match[SEATS];
        peers[0] = MatchHost.<Integer>open(
                DigCombat.createDigCombat(config),
                OPTIONS,
                (guest, packet) -> post(0, guest, now[0] + framesEachWay, packet));
        for (int seat = 1; seat < SEATS; seat++) {
            int from = seat;
            peers[seat] = MatchGuest.join(
                    List.of(), OPTIONS.withSeat(seat), packet -> post(from, 0, now[0] + framesEachWay, packet));
        }
        for (; now[0] < FRAMES; now[0]++) {
            if (now[0] == FIRST_FRAME) {
                Arrays.fill(sent, 0);
                Arrays.fill(received, 0);
            }
            for (int seat = 0; seat < SEATS; seat++) {
                frame(peers[seat], seat, now[0]);
            }
        }
        return new ArrayList<>(peers[0].replay().inputs());
    }

    private void post(int from, int to, int frame, byte[] packet) {
        Arrival[] due = Arrays.copyOf(arrivals[to][frame], arrivals[to][frame].length + 1);
        due[due.length - 1] = new Arrival(from, packet);
        arrivals[to][frame] = due;
        sent[from] += packet.length;
        received[to] += packet.length;
    }

    /** Returns how many events it was given. */
    @SuppressWarnings("unchecked") // This class opens every host.
    private int frame(Match peer, int seat, int frame) {
        for (Arrival arrival : arrivals[seat][frame]) {
            if (peer instanceof MatchGuest guest) {
                guest.receive(arrival.packet);
            } else {
                ((MatchHost<Integer>) peer).receive(arrival.from, arrival.packet);
            }
        }
        int place = placeInScript.applyAsInt(seat, frame);
        peer.tick(
                1 / 60.0,
                place >= 0 ? SCRIPT[place] : DigInput.of(frame % 2 == 0 ? Direction.LEFT : Direction.RIGHT, false));
        var guessed = peer.drainGuessed();
        return peer.drain().size()
                + guessed.added().size()
                + guessed.retracted().size();
    }

    private Match warmedUp(int seat) {
        Match peer = seat == 0
                ? MatchHost.<Integer>open(DigCombat.createDigCombat(config), OPTIONS, (guest, packet) -> count(packet))
                : MatchGuest.join(DigCombat.createDigCombat(config), OPTIONS.withSeat(seat), this::count);
        for (int frame = 0; frame < FIRST_FRAME; frame++) {
            frame(peer, seat, frame);
        }
        return peer;
    }

    /** An array has a header of 16 bytes, and is padded to a multiple of 8. */
    private void count(byte[] packet) {
        packetBytes += 16 + (packet.length + 7) / 8 * 8L;
    }

    private void time(String game, int seat) {
        double[] frames = new double[ROUNDS];
        double[] bare = new double[ROUNDS];
        double[] ratios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            Match peer = warmedUp(seat);
            DigCombat start = peer.confirmed().copy();
            long began = THREADS.getCurrentThreadCpuTime();
            for (int frame = FIRST_FRAME; frame < FRAMES; frame++) {
                frame(peer, seat, frame);
            }
            frames[round] = (THREADS.getCurrentThreadCpuTime() - began) / 1000.0 / (FRAMES - FIRST_FRAME);
            bare[round] = timeNineBareSteps(start);
            ratios[round] = frames[round] / bare[round];
        }
        System.out.printf(
                "%s, %s: %.1f µs; %.1f µs; %.2f; %s%n",
                game, seat == 0 ? "host" : "guest", median(frames), median(bare), median(ratios), garbage(seat));
    }

    private double timeNineBareSteps(DigCombat start) {
        DigCombat game = start.copy();
        int first = (int) start.stepCount();
        long began = THREADS.getCurrentThreadCpuTime();
        for (int pass = 0; pass <= ROLLBACK; pass++) {
            game.rewindTo(start);
            for (int step = first; step < confirmed.size(); step++) {
                game.step(confirmed.get(step));
                game.drain();
            }
        }
        return (THREADS.getCurrentThreadCpuTime() - began) / 1000.0 / (confirmed.size() - first);
    }

    private String garbage(int seat) {
        Match peer = warmedUp(seat);
        int calm = 0;
        int quiet = 0;
        int clean = 0;
        long bytes = 0;
        long ahead = 0;
        for (int frame = FIRST_FRAME; frame < FRAMES; frame++) {
            packetBytes = 0;
            long before = THREADS.getCurrentThreadAllocatedBytes();
            calm = frame(peer, seat, frame) == 0 ? calm + 1 : 0;
            long beyondPackets = THREADS.getCurrentThreadAllocatedBytes() - before - packetBytes;
            ahead += peer.step() - peer.confirmedStep();
            if (calm > CALM_BEFORE) {
                quiet++;
                clean += beyondPackets == 0 ? 1 : 0;
                bytes += beyondPackets;
            }
        }
        return "%d of %d quiet frames make only their packets, and the rest %d bytes; %.1f steps ahead"
                .formatted(clean, quiet, bytes, (double) ahead / (FRAMES - FIRST_FRAME));
    }

    private void printTraffic(String play, int framesEachWay) {
        double thousands = (FRAMES - FIRST_FRAME) / 60.0 * 1000;
        System.out.printf(
                "%d ms round trip, %s: the host sends %.1f KB/s and receives %.1f; a guest sends %.1f and receives %.1f%n",
                framesEachWay * 2000 / 60,
                play,
                sent[0] / thousands,
                received[0] / thousands,
                sent[1] / thousands,
                received[1] / thousands);
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
