package dev.subsoil.core.replay;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.InputRuns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records a game while the host goes on calling {@code tick} or {@code step} as usual. Rewinding cuts the recording
 * back and marks it; a reset or a restore begins a new one. Recording stops at {@link Replay#MAX_STEPS}.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 */
public final class Recorder<I, S> implements AutoCloseable {
    private final Simulation<I, ?, S> game;
    private final StepListener<I> listener = new Listener();
    private final InputRuns<I> inputs = new InputRuns<>();
    private final List<Long> checksums = new ArrayList<>();
    private S start;
    private long firstStep;
    private boolean rewound;
    private @Nullable Replay<I, S> finished;

    private Recorder(Simulation<I, ?, S> game) {
        this.game = game;
        this.start = game.snapshot();
        this.firstStep = game.stepCount();
    }

    /** Starts recording a game from where it stands. */
    public static <I, S> Recorder<I, S> start(Simulation<I, ?, S> game) {
        Recorder<I, S> recorder = new Recorder<>(game);
        game.addListener(recorder.listener);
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

    private final class Listener implements StepListener<I> {
        @Override
        public void stepped(I input) {
            inputs.append(input, 1);
            if (inputs.size() % Replay.CHECKSUM_INTERVAL == 0) {
                checksums.add(game.checksum());
            }
            if (inputs.size() == Replay.MAX_STEPS) {
                close();
            }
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

        private void cutTo(int length) {
            inputs.truncate(length);
            checksums
                    .subList(length / Replay.CHECKSUM_INTERVAL, checksums.size())
                    .clear();
        }
    }
}
