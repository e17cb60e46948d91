package dev.subsoil.core.replay;

import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.internal.InputRuns;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A recorded game: where it began, every input, and what it claims to have reached. Only {@link #rank} and
 * {@link #verify} make the claims worth trusting. A replay is immutable.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 */
@ViaJackson2
public final class Replay<I, S> {
    /** Steps between two stored checksums. */
    public static final int CHECKSUM_INTERVAL = 600;

    /** The most steps that a replay holds: 24 hours at 60 steps a second. */
    public static final int MAX_STEPS = 24 * 60 * 60 * 60;

    /** The work that verifying allows unless it is told otherwise: about two seconds, or 15,000 no-guess expert boards. */
    private static final long USUAL_WORK = 3_000_000;

    final Opaque opaque = Opaque.FIELDS;

    private final S start;
    final InputRuns<I> inputs;
    private final List<Long> checksums;
    private final Outcome outcome;
    private final boolean fromSave;
    private final boolean rewound;
    private final boolean assisted;

    private Replay(
            S start,
            InputRuns<I> inputs,
            List<Long> checksums,
            Outcome outcome,
            boolean fromSave,
            boolean rewound,
            boolean assisted) {
        this.start = start;
        this.inputs = inputs;
        this.checksums = checksums;
        this.outcome = outcome;
        this.fromSave = fromSave;
        this.rewound = rewound;
        this.assisted = assisted;
    }

    /**
     * Puts a replay together from what its accessors return, for a host that stores replays in a format of its own.
     *
     * @throws IllegalArgumentException if there are over {@link #MAX_STEPS} inputs, or not as many checksums as they need
     */
    public static <I, S> Replay<I, S> of(
            S start,
            List<I> inputs,
            List<Long> checksums,
            Outcome outcome,
            boolean startsFromSave,
            boolean wasRewound) {
        int steps = inputs.size();
        int needed = steps / CHECKSUM_INTERVAL + 1;
        if (steps > MAX_STEPS) {
            throw new IllegalArgumentException("inputs: " + steps + " is too many; a replay holds up to " + MAX_STEPS);
        } else if (checksums.size() != needed) {
            throw new IllegalArgumentException(
                    "checksums: there are " + checksums.size() + ", but " + steps + " steps have " + needed);
        }
        return new Replay<>(
                start, InputRuns.copyOf(inputs), List.copyOf(checksums), outcome, startsFromSave, wasRewound, false);
    }

    /** Returns this replay with or without the mark of {@link #wasAssisted}. */
    public Replay<I, S> withAssisted(boolean assisted) {
        return new Replay<>(start, inputs, checksums, outcome, fromSave, rewound, assisted);
    }

    /** Returns the game as it stood before the first input. */
    public S start() {
        return start;
    }

    /** Returns the number of steps. */
    public int length() {
        return inputs.size();
    }

    /** Returns the input of each step, in order. */
    public List<I> inputs() {
        return inputs;
    }

    /** Returns the game's checksum after each {@link #CHECKSUM_INTERVAL} steps, and then once more after the last step. */
    public List<Long> checksums() {
        return checksums;
    }

    /** Returns the result that the replay claims. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns whether recording began in a game that was already under way. */
    public boolean startsFromSave() {
        return fromSave;
    }

    /** Returns whether the recorder saw time go back. This is the recorder's word: no verifier can check it. */
    public boolean wasRewound() {
        return rewound;
    }

    /** Returns whether the host {@linkplain Recorder#markAssisted said} that the player had help. No verifier can check it. */
    public boolean wasAssisted() {
        return assisted;
    }

    /**
     * Verifies the replay against a game that the caller made, and gives its score if a leaderboard can list it.
     *
     * @param allowed what this leaderboard does not mind, such as {@link Objection#OWN_SEED}
     * @throws IllegalArgumentException if {@link Objection#UNVERIFIED} is among them
     */
    public Ranking rank(Simulation<I, ?, S> trusted, Objection... allowed) {
        return rank(trusted, MAX_STEPS, USUAL_WORK, allowed);
    }

    /** Ranks within the budgets of {@link #verify(Simulation, int, long)}. */
    public Ranking rank(Simulation<I, ?, S> trusted, int maxSteps, long maxWork, Objection... allowed) {
        Set<Objection> allowances = EnumSet.noneOf(Objection.class);
        Collections.addAll(allowances, allowed);
        if (allowances.contains(Objection.UNVERIFIED)) {
            throw new IllegalArgumentException(
                    "allowed: UNVERIFIED cannot be allowed, since such a replay proves no score; any other can");
        }
        requireBudgets(maxSteps, maxWork);
        return Ranker.rank(this, trusted, maxSteps, maxWork, Collections.unmodifiableSet(allowances));
    }

    /** Verifies with a budget of {@link #MAX_STEPS}. */
    public Verdict verify(Simulation<I, ?, S> trusted) {
        return verify(trusted, MAX_STEPS);
    }

    /** Verifies with a budget of steps, and one of 3,000,000 units of work, which is about two seconds. */
    public Verdict verify(Simulation<I, ?, S> trusted, int maxSteps) {
        return verify(trusted, maxSteps, USUAL_WORK);
    }

    /**
     * Plays the inputs on a copy of a game that the caller made, and checks each claim against it. The replay's own
     * start and config are only compared, never played. To learn whether the score belongs on a leaderboard,
     * call {@link #rank}.
     *
     * @param trusted the game as an honest player would have been given it; it is only copied, so threads may
     *     share one that nobody plays
     * @param maxSteps the longest replay to spend time on
     * @param maxWork the most {@linkplain Simulation#workDone work} to spend on costly steps, such as those that lay a
     *     board. The costliest is not counted, so one board is laid whatever its size
     * @throws IllegalArgumentException if a budget is negative
     */
    public Verdict verify(Simulation<I, ?, S> trusted, int maxSteps, long maxWork) {
        requireBudgets(maxSteps, maxWork);
        return new Verifier<>(this, trusted.copyToVerify(start, Set.of())).verify(maxSteps, maxWork);
    }

    private static void requireBudgets(int maxSteps, long maxWork) {
        requireBudget("maxSteps", maxSteps);
        requireBudget("maxWork", maxWork);
    }

    private static void requireBudget(String name, long budget) {
        if (budget < 0) {
            throw new IllegalArgumentException(name + ": " + budget + " is too small; it must be 0 or more");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Replay<?, ?> that
                && start.equals(that.start)
                && inputs.equals(that.inputs)
                && checksums.equals(that.checksums)
                && outcome.equals(that.outcome)
                && fromSave == that.fromSave
                && rewound == that.rewound
                && assisted == that.assisted;
    }

    @Override
    public int hashCode() {
        return checksums.hashCode();
    }

    @Override
    public String toString() {
        return "Replay{" + length() + " steps, " + outcome.status() + ", score " + outcome.score() + "}";
    }
}
