package dev.subsoil.dig.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** A host and its guests on a simulated network, under a simulated clock. One seed gives one course of events. */
final class Network {
    private record Due(double time, long order, Runnable action) {}

    final Random random;
    final MatchHost<Machine> host;
    final Machine hosting;
    final List<Machine> guests = new ArrayList<>();

    /** For the lines of the guests that join from now on, each way. */
    double latency = 0.03;

    double jitter = 0.005;
    double loss;

    private final DigCombat trusted;
    private final PriorityQueue<Due> agenda =
            new PriorityQueue<>(Comparator.comparingDouble(Due::time).thenComparingLong(Due::order));
    private double now;
    private long scheduled;

    Network(long seed, int players) {
        this(seed, DigCombat.createDigCombat(config(players)), MatchOptions.defaults());
    }

    Network(long seed, DigCombat game, MatchOptions options) {
        random = new Random(seed);
        trusted = game.copy();
        host = MatchHost.open(game, options, this::toGuest);
        hosting = boot(host);
    }

    /** Its players have lives enough for every test. */
    static DigCombatConfig config(int players) {
        return DigPresets.saltglowPreset().withPlayers(players).withLives(99);
    }

    Machine join() {
        return join(MatchOptions.defaults());
    }

    Machine join(MatchOptions options) {
        return join(sender -> MatchGuest.join(List.of(), options, sender));
    }

    Machine join(Function<Consumer<byte[]>, MatchGuest> joining) {
        int index = guests.size();
        Machine guest = boot(joining.apply(packet -> toHost(guests.get(index), packet)));
        guest.latency = latency;
        guest.jitter = jitter;
        guest.loss = loss;
        guests.add(guest);
        return guest;
    }

    /** Fills the empty seats, and runs until everybody plays. */
    Network start() {
        while (guests.size() < trusted.seatCount() - 1) {
            join();
        }
        runUntil(() -> guests.stream().allMatch(guest -> guest.match.step() > 0));
        return this;
    }

    Machine inSeat(int seat) {
        return guests.stream()
                .filter(guest -> guest.match.seat().orElse(-1) == seat)
                .findFirst()
                .orElseThrow();
    }

    void run(double seconds) {
        double end = now + seconds;
        while (agenda.element().time <= end) {
            next();
        }
        now = end;
    }

    /** Returns the seconds that it took, which must be under a minute. */
    double runUntil(BooleanSupplier done) {
        double began = now;
        while (!done.getAsBoolean()) {
            if (now - began > 60) {
                throw new AssertionError("it has not happened in a minute; the host is " + host.status());
            }
            next();
        }
        return now - began;
    }

    /**
     * Ends the match, and returns its replay. Each guest that is still there must hold that very replay and checksum, and
     * must have been given as final the events of a game that plays those inputs with no network.
     */
    Replay<DigInput, DigSnapshot> finish() {
        List<Machine> staying = new ArrayList<>(List.of(hosting));
        guests.stream()
                .filter(guest -> !guest.match.isOver() && !guest.deaf && !guest.mute && !guest.frozen)
                .forEach(staying::add);
        host.leave();
        runUntil(() -> staying.stream().allMatch(machine -> machine.match.isOver()));

        Replay<DigInput, DigSnapshot> replay = host.replay();
        DigCombat offline = trusted.copy();
        List<DigEvent> events = new ArrayList<>();
        for (DigInput input : replay.inputs()) {
            offline.step(input);
            events.addAll(offline.drain());
        }
        assertThat(replay.verify(trusted).message()).startsWith("verified").doesNotContain("rewound");
        for (Machine machine : staying) {
            assertThat(machine.end().kind()).as(machine.end().message()).isEqualTo(MatchEnd.Kind.FINISHED);
            assertThat(machine.match.replay()).isEqualTo(replay);
            assertThat(machine.match.game().checksum()).isEqualTo(offline.checksum());
            assertThat(machine.finalEvents.get(0)).isInstanceOf(DigEvent.RoundStart.class);
            assertThat(machine.finalEvents)
                    .filteredOn(event -> event.step() > 0)
                    .isEqualTo(events);
        }
        return replay;
    }

    /** Returns the steps of a replay at which a seat gives a command. */
    static List<Integer> stepsOf(DigCommand command, int seat, Replay<DigInput, DigSnapshot> replay) {
        List<Integer> steps = new ArrayList<>();
        for (int step = 0; step < replay.length(); step++) {
            if (command.equals(replay.inputs().get(step).seat(seat).command().orElse(null))) {
                steps.add(step);
            }
        }
        return steps;
    }

    private Machine boot(Match match) {
        Machine machine = new Machine(match, random);
        machine.lastFrame = now;
        after(random.nextDouble() / 60, () -> frameOf(machine));
        return machine;
    }

    private void frameOf(Machine machine) {
        if (!machine.frozen) {
            machine.frame(now);
        }
        after(1 / machine.framesPerSecond / machine.clockRate, () -> frameOf(machine));
    }

    private void toGuest(Machine guest, byte[] packet) {
        hosting.bytesSent += packet.length;
        guest.bytesReceived += packet.length;
        if (!guest.deaf) {
            carry(guest, packet, ((MatchGuest) guest.match)::receive);
        }
    }

    private void toHost(Machine guest, byte[] packet) {
        guest.bytesSent += packet.length;
        hosting.bytesReceived += packet.length;
        if (!guest.mute) {
            carry(guest, packet, arrived -> host.receive(guest, arrived));
        }
    }

    private void carry(Machine line, byte[] packet, Consumer<byte[]> receiver) {
        if (packet.length > Match.MAX_PACKET_BYTES) {
            throw new AssertionError("a packet of " + packet.length + " bytes");
        }
        for (byte[] carried : line.meddler.apply(List.of(packet))) {
            if (random.nextDouble() >= line.loss) {
                after(line.latency + random.nextDouble() * line.jitter, () -> receiver.accept(carried));
            }
        }
    }

    private void after(double seconds, Runnable action) {
        agenda.add(new Due(now + seconds, scheduled++, action));
    }

    private void next() {
        Due due = agenda.remove();
        now = due.time;
        due.action.run();
    }
}
