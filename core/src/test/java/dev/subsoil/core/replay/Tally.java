package dev.subsoil.core.replay;

import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.core.internal.Listeners;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The smallest game: it adds up its inputs, and announces each that is not zero. A snapshot is (steps, sum), and then
 * the edition if that is past 1. Edition 2 counts each input twice. While the sum is negative the game is over, and
 * ignores all but {@link #CONTINUE}.
 */
final class Tally implements Simulation<Integer, String, List<Long>> {
    static final int QUIT = -1_000_000;
    static final int CONTINUE = -1;
    static final int ILLEGAL = -2;

    /** Stands for a step in which a host's rule throws. */
    static final int FAULTY = 77;

    boolean markedRewound;

    private final Listeners<Integer> listeners = new Listeners<>();
    private final List<String> events = new ArrayList<>();
    private long steps;
    private long sum;
    private int edition = 1;
    private long work;

    /** Shared by a game and all its copies. */
    Counts counts = new Counts();

    static final class Counts {
        int copies;
        int steps;
    }

    static Tally from(List<Long> snapshot) {
        Tally game = new Tally();
        game.restore(snapshot);
        return game;
    }

    void play(int... inputs) {
        Arrays.stream(inputs).forEach(this::step);
    }

    @Override
    public void tick(double dt, Integer input) {
        step(input);
    }

    @Override
    public void step(Integer input) {
        if (input == ILLEGAL) {
            throw new IllegalArgumentException("that is no move");
        } else if (sum < 0 && input != CONTINUE) {
            return;
        }
        counts.steps++;
        steps++;
        work += Math.max(0, input);
        sum += input == CONTINUE ? -QUIT : input * edition;
        if (input != 0) {
            events.add(steps + ":+" + input);
        }
        listeners.stepped(input);
        if (input == FAULTY) {
            throw new SubsoilException("the rule failed");
        }
    }

    @Override
    public double stepSeconds(Integer input) {
        return input / 10.0;
    }

    @Override
    public long stepCount() {
        return steps;
    }

    @Override
    public List<String> drain() {
        List<String> drained = List.copyOf(events);
        events.clear();
        return drained;
    }

    @Override
    public List<Long> snapshot() {
        return edition == 1 ? List.of(steps, sum) : List.of(steps, sum, (long) edition);
    }

    @Override
    public void restore(List<Long> snapshot) {
        listeners.leaving();
        become(snapshot);
        listeners.replaced();
    }

    void reset() {
        listeners.leaving();
        become(List.of(0L, 0L));
        listeners.restarted();
    }

    @Override
    public Tally copy() {
        Tally copy = from(snapshot());
        copy.counts = counts;
        counts.copies++;
        return copy;
    }

    @Override
    public int edition() {
        return edition;
    }

    @Override
    public Set<Objection> objections(List<Integer> inputs) {
        Set<Objection> found = EnumSet.noneOf(Objection.class);
        if (sum >= 0) {
            found.add(Objection.UNFINISHED);
        }
        if (inputs.contains(CONTINUE)) {
            found.add(Objection.CONTINUED);
        }
        return found;
    }

    /** The sum that a game starts with stands for its seed. */
    @Override
    public Tally copyToVerify(List<Long> start, Set<Objection> allowed) {
        Tally copy = copy();
        copy.sum = allowed.contains(Objection.OWN_SEED) ? start.get(1) : sum;
        return copy;
    }

    @Override
    public void markRewound() {
        markedRewound = true;
    }

    @Override
    public long workDone() {
        return work;
    }

    @Override
    public boolean isDrained() {
        return events.isEmpty();
    }

    @Override
    public void rewindTo(Simulation<Integer, String, List<Long>> earlier) {
        if (earlier.edition() != edition) {
            throw new IllegalArgumentException("another config");
        }
        become(earlier.snapshot());
        listeners.rewound();
    }

    @Override
    public long checksum() {
        return new Checksum().add(steps).add(sum).value();
    }

    @Override
    public Outcome outcome() {
        return new Outcome(sum < 0 ? "over" : "playing", sum);
    }

    @Override
    public Optional<String> differenceFrom(List<Long> snapshot) {
        return snapshot.equals(snapshot())
                ? Optional.empty()
                : Optional.of("tally: " + snapshot + " instead of " + snapshot());
    }

    @Override
    public void addListener(StepListener<Integer> listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(StepListener<Integer> listener) {
        listeners.remove(listener);
    }

    private void become(List<Long> snapshot) {
        steps = snapshot.get(0);
        sum = snapshot.get(1);
        edition = editionOf(snapshot);
        events.clear();
    }

    @Override
    public int editionOf(List<Long> snapshot) {
        return snapshot.size() > 2 ? snapshot.get(2).intValue() : 1;
    }
}
