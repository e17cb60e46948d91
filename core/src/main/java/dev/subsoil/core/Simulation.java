package dev.subsoil.core;

import java.util.List;
import java.util.Optional;
import java.util.Set;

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
     * Plays one frame: lets {@code dt} seconds pass and runs whatever steps that time and the input call for. A {@code
     * dt} from -0.25 to 0, which a host's clock can give, counts as 0.
     *
     * @throws IllegalArgumentException if {@code dt} is below that, not a number or more than this game can play; nothing
     *     changes
     */
    void tick(double dt, I input);

    /** Applies one input of the sequence, whatever frame time is left over. Listeners hear of each step that counts. */
    void step(I input);

    /** Applies a recorded input as {@link #step} does, but adds nothing to it that {@link #tick} is holding for the next step. */
    default void replayStep(I input) {
        step(input);
    }

    /** Returns the seconds of play that a step with this input stands for. */
    double stepSeconds(I input);

    /** Returns how many steps have been applied since the game began. */
    long stepCount();

    /** Removes and returns the events that have not been collected yet, oldest first. */
    List<E> drain();

    /**
     * Returns whether {@link #drain} is sure to return nothing. The default, false, is always safe; a true answer saves
     * a rollback from playing steps again to learn their events.
     */
    default boolean isDrained() {
        return false;
    }

    /** Returns all that is needed to carry on from here, apart from undrained events. */
    S snapshot();

    /**
     * Returns the start for a recording that begins here. That is the {@link #snapshot}, less any record of earlier games
     * that has no bearing on play.
     */
    default S snapshotToRecord() {
        return snapshot();
    }

    /**
     * Carries on from a snapshot, dropping undrained events.
     *
     * @throws InvalidDataException if the snapshot does not fit this game; nothing changes
     */
    void restore(S snapshot);

    /** Returns an independent game in the same state, with no undrained events and no listeners. */
    Simulation<I, E, S> copy();

    /** Returns the edition of the rules that this game plays under, from 1. */
    default int edition() {
        return 1;
    }

    /** Returns the edition that a snapshot was played under. */
    default int editionOf(S snapshot) {
        return 1;
    }

    /**
     * Returns the game on which to play a stranger's replay: a {@link #copy}, but for what the player may choose. Nothing
     * is taken from the replay's start except what this game's config leaves open, its seed if {@link Objection#OWN_SEED}
     * is allowed, and the name of its difficulty if {@link Objection#OWN_DIFFICULTY} is.
     */
    default Simulation<I, E, S> copyToVerify(S start, Set<Objection> allowed) {
        return copy();
    }

    /**
     * Returns what stands against ranking the game as it now is, with {@link Objection#UNFINISHED} until it has ended. A
     * game that does not say is never ranked.
     *
     * @param inputs those of the recording that led here
     */
    default Set<Objection> objections(List<I> inputs) {
        return Set.of(Objection.UNFINISHED);
    }

    /**
     * Hears from a history or a recorder that the player has seen steps past this one, so that a game which keeps records
     * can mark them. Neither the checksum nor the outcome changes.
     */
    default void markRewound() {}

    /** Hears from a recorder that the player has had help which the game cannot see, and marks its records likewise. */
    default void markAssisted() {}

    /**
     * Returns a running total of the work that this object's steps have done beyond that of an ordinary step, such as
     * laying boards, so that a verifier can bound it. A unit is roughly a microsecond, but it is counted and not timed,
     * so the same steps add the same amount everywhere. It is no part of the state, and only differences mean anything.
     */
    default long workDone() {
        return 0;
    }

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

    /**
     * Describes the first way in which a snapshot differs from this game, in its config or in what a checksum covers: a
     * path, a colon and both values, as in {@code config.lives: 9 instead of 3}.
     */
    Optional<String> differenceFrom(S snapshot);

    /** Starts telling a listener about steps, after the listeners that were added before it. */
    void addListener(StepListener<I> listener);

    /** Stops telling a listener about steps. One that was never added is ignored. */
    void removeListener(StepListener<I> listener);
}
