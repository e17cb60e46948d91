package dev.subsoil.core.replay;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A recorded game: where it began, every input, and what it claims to have reached. Only {@link #verify} makes the
 * claims worth trusting. A replay is immutable.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 */
public final class Replay<I, S> {
    /** Steps between two stored checksums. */
    public static final int CHECKSUM_INTERVAL = 600;

    /** The most steps that a replay holds: 24 hours at 60 steps a second. */
    public static final int MAX_STEPS = 24 * 60 * 60 * 60;

    final S start;
    final InputRuns<I> inputs;
    /** One for each whole interval, then one for the last step. */
    final long[] checksums;

    private final Outcome outcome;
    private final boolean fromSave;
    private final boolean rewound;

    Replay(S start, InputRuns<I> inputs, long[] checksums, Outcome outcome, boolean fromSave, boolean rewound) {
        this.start = start;
        this.inputs = inputs;
        this.checksums = checksums;
        this.outcome = outcome;
        this.fromSave = fromSave;
        this.rewound = rewound;
    }

    /** Returns the game as it stood before the first input. */
    public S start() {
        return start;
    }

    /** Returns the number of steps. */
    public int length() {
        return inputs.length();
    }

    /**
     * Returns the input of a step, counted from zero.
     *
     * @throws IndexOutOfBoundsException if the replay has no such step
     */
    public I inputAt(int step) {
        if (step < 0 || step >= length()) {
            throw new IndexOutOfBoundsException("step: " + step + " is not in a replay of " + length() + " steps");
        }
        return inputs.at(step);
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

    /** Verifies with a budget of {@link #MAX_STEPS}. */
    public Verdict verify(Simulation<I, ?, S> trusted) {
        return verify(trusted, MAX_STEPS);
    }

    /**
     * Plays the inputs on a copy of a game that the caller made, and checks each claim against it. The replay's own
     * start and config are only compared, never played.
     *
     * @param trusted the game as an honest player would have been given it; it is not changed
     * @param maxSteps the longest replay to spend time on
     */
    public Verdict verify(Simulation<I, ?, S> trusted, int maxSteps) {
        return Verifier.verify(this, trusted.copy(), maxSteps);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Replay<?, ?> that
                && start.equals(that.start)
                && inputs.equals(that.inputs)
                && Arrays.equals(checksums, that.checksums)
                && outcome.equals(that.outcome)
                && fromSave == that.fromSave
                && rewound == that.rewound;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(checksums);
    }

    @Override
    public String toString() {
        return "Replay{" + length() + " steps, " + outcome.status() + ", score " + outcome.score() + "}";
    }
}
