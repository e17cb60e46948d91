package dev.subsoil.core;

import java.util.List;
import java.util.Optional;

/**
 * A game whose whole course follows from its start and a sequence of inputs. Replays, rewinding and rollback are
 * written against this contract.
 *
 * <p>A game belongs to one thread. Reading, draining, copying and taking a snapshot never alter how it plays on. A
 * method that a later release adds here will have a default.
 *
 * @param <I> the input, an immutable value with {@code equals}
 * @param <E> the events, likewise
 * @param <S> the snapshot, likewise
 */
public interface Simulation<I, E, S> {
    /**
     * Plays one frame: lets {@code dt} seconds pass and runs whatever steps that time and the input call for.
     *
     * @throws IllegalArgumentException if {@code dt} is negative, not a number or over an hour; nothing changes
     */
    void tick(double dt, I input);

    /** Applies one input of the sequence, whatever frame time is left over. Listeners hear of each step that counts. */
    void step(I input);

    /** Returns the seconds of play that a step with this input stands for. */
    double stepSeconds(I input);

    /** Returns how many steps have been applied since the game began. */
    long stepCount();

    /** Removes and returns the events that have not been collected yet, oldest first. */
    List<E> drain();

    /** Returns all that is needed to carry on from here, apart from undrained events. */
    S snapshot();

    /**
     * Carries on from a snapshot, dropping undrained events.
     *
     * @throws InvalidDataException if the snapshot does not fit this game; nothing changes
     */
    void restore(S snapshot);

    /** Returns an independent game in the same state, with no undrained events and no listeners. */
    Simulation<I, E, S> copy();

    /**
     * Takes on the state of a {@link #copy}, which stays independent. Undrained events are dropped; left-over frame time
     * stays as it is. While a recorder or a history listens, the copy must be of an earlier step of this very run.
     *
     * @throws IllegalArgumentException if the other game has another config; nothing changes
     */
    void rewindTo(Simulation<I, E, S> earlier);

    /**
     * Returns a hash of the state that decides later steps. Not in it are the config, and what {@link #tick} is holding
     * for the next step: left-over frame time and a short press.
     */
    long checksum();

    /** Returns the status and the score. */
    Outcome outcome();

    /** Describes the first way in which a snapshot differs from this game, in its config or in what a checksum covers. */
    Optional<String> differenceFrom(S snapshot);

    /** Starts telling a listener about steps, after the listeners that were added before it. */
    void addListener(StepListener<I> listener);

    /** Stops telling a listener about steps. One that was never added is ignored. */
    void removeListener(StepListener<I> listener);
}
