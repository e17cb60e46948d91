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

/** The smallest game: it adds up its inputs, and announces each that is not zero. A snapshot is (steps, sum). */
final class Tally implements Simulation<Integer, String, List<Long>> {
    private final Listeners<Integer> listeners = new Listeners<>();
    private final List<String> events = new ArrayList<>();
    private long steps;
    private long sum;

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
        steps++;
        sum += input;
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
        return List.of(steps, sum);
    }

    @Override
    public void restore(List<Long> snapshot) {
        become(snapshot);
        listeners.replaced();
    }

    @Override
    public Tally copy() {
        return from(snapshot());
    }

    @Override
    public void rewindTo(Simulation<Integer, String, List<Long>> earlier) {
        become(earlier.snapshot());
        listeners.rewound();
    }

    @Override
    public long checksum() {
        return new Checksum().add(steps).add(sum).value();
    }

    @Override
    public Outcome outcome() {
        return new Outcome("playing", sum);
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
        events.clear();
    }
}
