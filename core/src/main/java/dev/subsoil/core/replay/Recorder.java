package dev.subsoil.core.replay;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.InputRuns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records a game while the host goes on calling {@code tick} or {@code step} as usual. Rewinding cuts the recording
 * back and marks it; a reset or a restore begins a new one, and {@link #resume} carries on an old one. Recording stops at {@link Replay#MAX_STEPS}.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 */
public final class Recorder<I, S> implements AutoCloseable {
    private final Simulation<I, ?, S> game;
    private final StepListener<I> listener = new Listener();
    private final InputRuns<I> inputs;
    private final List<Long> checksums = new ArrayList<>();
    private S start;
    private long firstStep;
    private boolean rewound;
    private @Nullable Replay<I, S> finished;

    private Recorder(Simulation<I, ?, S> game, S start, long firstStep, InputRuns<I> inputs) {
        this.game = game;
        this.start = start;
        this.firstStep = firstStep;
        this.inputs = inputs;
    }

    /** Starts recording a game from where it stands. */
    public static <I, S> Recorder<I, S> start(Simulation<I, ?, S> game) {
        Recorder<I, S> recorder = new Recorder<>(game, game.snapshot(), game.stepCount(), new InputRuns<>(16));
        game.addListener(recorder.listener);
        return recorder;
    }

    /**
     * Carries on a recording in a game that was loaded from a save, so that the whole verifies from its true start.
     * Store {@link #replay} whenever you save, and pass it here once the save is loaded. A recording that runs on past
     * the save is cut back to it, and marked as {@linkplain Replay#wasRewound rewound}.
     *
     * @throws InvalidDataException if the recording is of another game, or ends before the save; nothing changes
     */
    public static <I, S> Recorder<I, S> resume(Simulation<I, ?, S> game, Replay<I, S> soFar) {
        int length = Resumption.stepsLeadingTo(game, soFar);
        Recorder<I, S> recorder =
                new Recorder<>(game, soFar.start(), game.stepCount() - length, soFar.inputs.editableCopy());
        recorder.checksums.addAll(soFar.checksums());
        recorder.cutTo(length);
        recorder.rewound = soFar.wasRewound() || length < soFar.length();
        game.addListener(recorder.listener);
        recorder.closeIfFull();
        return recorder;
    }

    /** Returns the recording up to now, or up to where it stopped. */
    public Replay<I, S> replay() {
        if (finished != null) {
            return finished;
        }
        List<Long> sums = new ArrayList<>(checksums);
        sums.add(game.checksum());
        return Replay.of(start, inputs, sums, game.outcome(), firstStep > 0, rewound);
    }

    /** Stops recording; {@link #replay} keeps its answer. */
    @Override
    public void close() {
        finished = replay();
        game.removeListener(listener);
    }

    private void closeIfFull() {
        if (inputs.size() == Replay.MAX_STEPS) {
            close();
        }
    }

    private void cutTo(int length) {
        inputs.truncate(length);
        while (checksums.size() > length / Replay.CHECKSUM_INTERVAL) {
            checksums.remove(checksums.size() - 1);
        }
    }

    private final class Listener implements StepListener<I> {
        @Override
        public void stepped(I input) {
            inputs.append(input, 1);
            if (inputs.size() % Replay.CHECKSUM_INTERVAL == 0) {
                checksums.add(game.checksum());
            }
            closeIfFull();
        }

        @Override
        public void rewound() {
            long length = game.stepCount() - firstStep;
            if (length < 0 || length > inputs.size()) {
                replaced();
            } else {
                cutTo((int) length);
            }
            rewound = true;
        }

        @Override
        public void replaced() {
            cutTo(0);
            start = game.snapshot();
            firstStep = game.stepCount();
            rewound = false;
        }
    }
}
