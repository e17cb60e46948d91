package dev.subsoil.core.replay;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Steps;
import java.util.ArrayList;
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
    final Opaque opaque = Opaque.FIELDS;

    private final Simulation<I, E, S> game;
    private final Timeline<I, E, S> timeline;
    private final Correction<E> noChange = new Correction<>(List.of(), List.of());

    // Kept from one rollback to the next, so that a quiet one makes no garbage.
    private final List<I> oldInputs = new ArrayList<>();
    private final List<E> oldEvents = new ArrayList<>();
    private final List<E> newEvents = new ArrayList<>();
    private final List<SubsoilException> failures = new ArrayList<>();

    private History(Simulation<I, E, S> game, int capacity) {
        this.game = game;
        this.timeline = new Timeline<>(game, capacity);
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
        game.addListener(history.timeline);
        return history;
    }

    /** Returns how many steps the game can go back. */
    public int size() {
        return timeline.size();
    }

    /**
     * Takes the game back and forgets the steps undone, along with any undrained events. Zero steps changes nothing.
     *
     * @throws IllegalArgumentException if {@code steps} is not 0 to {@link #size}; nothing changes
     */
    public void rewind(int steps) {
        requireHeld(steps);
        if (steps > 0) {
            game.rewindTo(timeline.stateAt(game.stepCount() - steps));
            game.markRewound();
        }
    }

    /**
     * Plays the most recent steps again with the inputs that they should have had, one input a step, oldest first.
     * The game ends fully drained. A recording is marked as rewound only if an input changes.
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
        collectOldStepsSince(from);
        if (from == now) {
            for (int i = 0; i < corrected.size(); i++) {
                play(corrected.get(i));
            }
            return compare(game.drain());
        }
        if (corrected.size() > timeline.capacity()) {
            Simulation<I, E, S> trial = timeline.stateAt(from).copy(); // These would outrun what can be put back.
            corrected.forEach(input -> Steps.playThrough(trial, input));
        }
        List<E> undrained = game.drain();
        try {
            playFrom(from, corrected);
        } catch (RuntimeException refused) {
            putBack(from, undrained.size());
            throw refused;
        }
        if (!repeatsOldInputs(corrected)) {
            game.markRewound();
        }
        return compare(undrained);
    }

    /** Stops following the game and forgets its steps. */
    @Override
    public void close() {
        game.removeListener(timeline);
        timeline.clear();
    }

    private boolean repeatsOldInputs(List<I> corrected) {
        for (int i = 0; i < oldInputs.size(); i++) {
            if (i == corrected.size() || !corrected.get(i).equals(oldInputs.get(i))) {
                return false;
            }
        }
        return true;
    }

    private void play(I input) {
        SubsoilException failure = Steps.playThrough(game, input);
        if (failure != null) {
            failures.add(failure);
        }
    }

    private void playFrom(long from, List<I> inputs) {
        game.rewindTo(timeline.stateAt(from));
        for (int i = 0; i < inputs.size(); i++) {
            long before = game.stepCount();
            play(inputs.get(i));
            List<E> events = game.drain();
            if (!events.isEmpty()) {
                newEvents.addAll(events);
                if (game.stepCount() > before) {
                    timeline.remember(events);
                }
            }
        }
    }

    /** After the game has refused an input, plays the old ones again, and leaves their undrained events to the host. */
    private void putBack(long from, int undrained) {
        playFrom(from, oldInputs);
        long oldest = game.stepCount() - size();
        collectOldStepsSince(oldest);
        game.rewindTo(timeline.stateAt(oldest));
        int delivered = oldEvents.size() - undrained;
        for (I input : oldInputs) {
            play(input);
            delivered -= delivered > 0 ? game.drain().size() : 0;
        }
    }

    private void collectOldStepsSince(long from) {
        oldInputs.clear();
        for (long step = from; step < game.stepCount(); step++) {
            oldInputs.add(timeline.inputOf(step));
        }
        oldEvents.clear();
        timeline.addEventsSince(from, oldEvents);
        newEvents.clear();
        failures.clear();
    }

    /** The newest of the old events were never given to the host, so they are neither retracted nor repeated. */
    private Correction<E> compare(List<E> undrained) {
        if (undrained.isEmpty() && oldEvents.isEmpty() && newEvents.isEmpty() && failures.isEmpty()) {
            return noChange;
        }
        int undone = Math.min(undrained.size(), oldEvents.size());
        List<E> retracted = new ArrayList<>(oldEvents.subList(0, oldEvents.size() - undone));
        List<E> added = new ArrayList<>(undrained.subList(0, undrained.size() - undone));
        for (E event : newEvents) {
            if (!retracted.remove(event)) {
                added.add(event);
            }
        }
        return new Correction<>(added, retracted, failures);
    }

    private void requireHeld(int steps) {
        if (steps < 0 || steps > size()) {
            throw new IllegalArgumentException(
                    "steps: " + steps + " is out of range; the history holds 0 to " + size());
        }
    }
}
