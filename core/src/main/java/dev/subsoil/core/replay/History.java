package dev.subsoil.core.replay;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/**
 * Remembers the last steps of a game, to rewind it or to replay them with other inputs. The host goes on calling
 * {@code tick} or {@code step} as usual. A reset or a restore empties the history.
 *
 * @param <I> the input of one step
 * @param <E> the events
 * @param <S> the snapshot
 */
public final class History<I, E, S> implements AutoCloseable {
    /** Going back replays fewer steps than this, and only one state in this many is stored. */
    private static final int KEYFRAME_INTERVAL = 16;

    private record Segment<I, E, S>(Simulation<I, E, S> start, List<I> inputs) {
        long end() {
            return start.stepCount() + inputs.size();
        }
    }

    private final Simulation<I, E, S> game;
    private final int capacity;
    private final Deque<Segment<I, E, S>> segments = new ArrayDeque<>();
    private final StepListener<I> listener = new Listener();
    private long oldestStep;

    private History(Simulation<I, E, S> game, int capacity) {
        this.game = game;
        this.capacity = capacity;
    }

    /**
     * Starts remembering up to {@code capacity} steps of a game.
     *
     * @throws IllegalArgumentException if {@code capacity} is below 1
     */
    public static <I, E, S> History<I, E, S> start(Simulation<I, E, S> game, int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("capacity: " + capacity + " is too small; it must be 1 or more");
        }
        History<I, E, S> history = new History<>(game, capacity);
        history.listener.replaced();
        game.addListener(history.listener);
        return history;
    }

    /** Returns how many steps the game can go back. */
    public int size() {
        return segments.isEmpty() ? 0 : (int) (segments.getLast().end() - oldestStep);
    }

    /**
     * Takes the game back and forgets the steps undone, along with any undrained events. Zero steps changes nothing.
     *
     * @throws IllegalArgumentException if {@code steps} is not 0 to {@link #size}; nothing changes
     */
    public void rewind(int steps) {
        requireHeld(steps);
        if (steps > 0) {
            game.rewindTo(replayTo(game.stepCount() - steps));
        }
    }

    /**
     * Plays the most recent steps again with the inputs that they should have had, one input a step, oldest first.
     * The game ends fully drained.
     *
     * @throws IllegalArgumentException if there are more inputs than {@link #size}; nothing changes
     */
    public Correction<E> resimulate(List<I> corrected) {
        requireHeld(corrected.size());
        return resimulateFrom(game.stepCount() - corrected.size(), corrected);
    }

    /**
     * Takes the game back to a step count, and plays any number of inputs from there. A host that counts frames uses
     * this, since a game that is over stops counting steps, and a correction can bring or undo its end.
     *
     * @throws IllegalArgumentException if the history does not hold that step count; nothing changes
     */
    public Correction<E> resimulateFrom(long from, List<I> corrected) {
        long now = game.stepCount();
        if (from < now - size() || from > now) {
            throw new IllegalArgumentException(
                    "from: " + from + " is out of range; the history holds steps " + (now - size()) + " to " + now);
        }
        if (from == now) {
            corrected.forEach(game::step);
            return new Correction<>(game.drain(), List.of());
        }
        Simulation<I, E, S> fork = replayTo(from);
        // Determinism gives the old events back, so none has to be stored.
        List<E> before = eventsOf(fork, inputsSince(from));
        List<E> after = eventsOf(fork, corrected);
        List<E> undrained = game.drain();
        game.rewindTo(fork);
        corrected.forEach(game::step);
        game.drain();

        int undrainedBefore = Math.min(undrained.size(), before.size());
        List<E> retracted = new ArrayList<>(before.subList(0, before.size() - undrainedBefore));
        List<E> fresh = new ArrayList<>(undrained.subList(0, undrained.size() - undrainedBefore));
        for (E event : after) {
            if (!retracted.remove(event)) {
                fresh.add(event);
            }
        }
        return new Correction<>(fresh, retracted);
    }

    /** Stops following the game and forgets its steps. */
    @Override
    public void close() {
        game.removeListener(listener);
        segments.clear();
    }

    private List<E> eventsOf(Simulation<I, E, S> start, List<I> inputs) {
        Simulation<I, E, S> trial = start.copy();
        List<E> events = new ArrayList<>();
        for (I input : inputs) {
            trial.step(input);
            events.addAll(trial.drain());
        }
        return events;
    }

    private Simulation<I, E, S> replayTo(long step) {
        Iterator<Segment<I, E, S>> newestFirst = segments.descendingIterator();
        Segment<I, E, S> segment = newestFirst.next();
        while (segment.start().stepCount() > step) {
            segment = newestFirst.next();
        }
        Simulation<I, E, S> past = segment.start().copy();
        segment.inputs().subList(0, (int) (step - past.stepCount())).forEach(past::step);
        return past;
    }

    private List<I> inputsSince(long step) {
        List<I> inputs = new ArrayList<>();
        for (Segment<I, E, S> segment : segments) {
            int count = segment.inputs().size();
            long skipped = Math.max(0, step - segment.start().stepCount());
            inputs.addAll(segment.inputs().subList((int) Math.min(skipped, count), count));
        }
        return inputs;
    }

    private void requireHeld(int steps) {
        if (steps < 0 || steps > size()) {
            throw new IllegalArgumentException(
                    "steps: " + steps + " is out of range; the history holds 0 to " + size());
        }
    }

    private final class Listener implements StepListener<I> {
        @Override
        public void stepped(I input) {
            List<I> inputs = segments.getLast().inputs();
            inputs.add(input);
            if (inputs.size() >= KEYFRAME_INTERVAL) {
                addKeyframe();
            }
            oldestStep = Math.max(oldestStep, game.stepCount() - capacity);
            while (segments.getFirst().end() < oldestStep) {
                segments.removeFirst();
            }
        }

        @Override
        public void rewound() {
            long now = game.stepCount();
            if (now < oldestStep || now > segments.getLast().end()) {
                replaced();
                return;
            }
            while (segments.getLast().start().stepCount() > now) {
                segments.removeLast();
            }
            Segment<I, E, S> last = segments.getLast();
            last.inputs()
                    .subList(
                            (int) (now - last.start().stepCount()),
                            last.inputs().size())
                    .clear();
        }

        @Override
        public void replaced() {
            segments.clear();
            oldestStep = game.stepCount();
            addKeyframe();
        }

        private void addKeyframe() {
            segments.add(new Segment<>(game.copy(), new ArrayList<>(KEYFRAME_INTERVAL)));
        }
    }
}
