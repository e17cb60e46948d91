package dev.subsoil.core.replay;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.core.internal.Listeners;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The smallest game: it adds up its inputs, and announces each that is not zero. A snapshot is (steps, sum), and then
 * the edition if that is past 1. Edition 2 counts each input twice. While the sum is negative the game is over, and
 * ignores all but {@link #CONTINUE}.
 */
final class Tally implements Simulation<Integer, String, List<Long>> {
    static final int QUIT = -1_000_000;
    static final int CONTINUE = -1;
    static final int ILLEGAL = -2;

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
        become(snapshot);
        listeners.replaced();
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
    public Tally copyInEditionOf(List<Long> snapshot) {
        Tally copy = copy();
        copy.edition = Math.min(edition, editionOf(snapshot));
        return copy;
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
        return snapshot.equals(snapshot()) ? Optional.empty() : Optional.of(snapshot + " instead of " + snapshot());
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

    private static int editionOf(List<Long> snapshot) {
        return snapshot.size() > 2 ? snapshot.get(2).intValue() : 1;
    }
}
