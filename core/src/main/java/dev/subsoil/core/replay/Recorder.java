package dev.subsoil.core.replay;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.Opaque;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Records a game while the host goes on calling {@code tick} or {@code step} as usual, for up to {@link
 * Replay#MAX_STEPS}. The recording follows the game through a rewind, and through a restore to any of its own moments.
 * A reset, a new board or a restore to another game begins a new one.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 */
public final class Recorder<I, S> implements AutoCloseable {
    private static final int MOST_FINISHED = 1000;

    final Opaque opaque = Opaque.FIELDS;

    private final Simulation<I, ?, S> game;
    private final StepListener<I> listener = new Listener();
    private final Deque<Replay<I, S>> finished = new ArrayDeque<>();
    private Tape<I, S> tape;

    /** That of the game before, which a quick load after a reset comes back to. */
    private @Nullable Tape<I, S> previous;

    /** The finished game that has just been left, until the next one takes a step. */
    private @Nullable Replay<I, S> justFinished;

    private @Nullable SavedGame<I, S> atClose;

    private Recorder(Simulation<I, ?, S> game, Tape<I, S> tape) {
        this.game = game;
        this.tape = tape;
        game.addListener(listener);
        closeIfFull();
    }

    /** Starts recording a game from where it stands. */
    public static <I, S> Recorder<I, S> start(Simulation<I, ?, S> game) {
        return new Recorder<>(game, new Tape<>(game));
    }

    /**
     * Carries on a recording that was stored apart from the save that a game was loaded from. One that runs on past the
     * save is cut back to it, and marked as {@linkplain Replay#wasRewound rewound}. A game that has yet to take a step of
     * its own gets a new recording in place of that of the game before.
     *
     * @throws InvalidDataException if the recording is of another game, or ends before the save; nothing changes
     */
    public static <I, S> Recorder<I, S> resume(Simulation<I, ?, S> game, Replay<I, S> soFar) {
        Optional<Tape<I, S>> tape = Tape.openedAt(soFar.start(), game).map(past -> new Tape<>(soFar, past.stepCount()));
        Optional<String> misfit = tape.isPresent()
                ? tape.get().seek(game)
                : Optional.of("it is of another config"
                        + game.differenceFrom(soFar.start())
                                .map(found -> " (" + found + ")")
                                .orElse(""));
        if (!misfit.isPresent()) {
            if (tape.get().isBeforeItsEnd() || soFar.wasRewound()) {
                game.markRewound();
            }
            return new Recorder<>(game, tape.get());
        } else if (game.stepCount() == 0
                ? soFar.length() > 0
                : tape.isPresent() && tape.get().endsJustBefore(game)) {
            return start(game);
        }
        throw new InvalidDataException("", "the recording does not lead to this game: " + misfit.get());
    }

    /**
     * Returns the recording up to now, or up to where it stopped. After a finished game has been reset, it is still that
     * game's until the next one takes a step.
     */
    public Replay<I, S> replay() {
        if (justFinished != null) {
            return justFinished;
        }
        return atClose != null ? atClose.recording().get() : tape.replay(game);
    }

    /** Returns the game as it stands with the recording that leads to it, or alone if it has played on past that. */
    public SavedGame<I, S> save() {
        S now = game.snapshot();
        if (atClose == null) {
            return new SavedGame<>(now, Optional.of(tape.replay(game)));
        }
        return now.equals(atClose.snapshot()) ? atClose : new SavedGame<>(now, Optional.empty());
    }

    /**
     * Removes and returns the recordings of the finished games that were left by a reset, a restore or a new board, oldest
     * first. The newest 1,000 are kept.
     */
    public List<Replay<I, S>> drainFinished() {
        List<Replay<I, S>> drained = List.copyOf(finished);
        finished.clear();
        return drained;
    }

    /** Notes help that the game cannot see, such as a bot at the controls. The recording keeps the mark for good. */
    public void markAssisted() {
        tape.markAssisted();
        game.markAssisted();
    }

    /** Notes a step back in time that the recorder cannot see, such as loading an older save. */
    public void markRewound() {
        tape.markRewound();
        game.markRewound();
    }

    /** Stops recording; {@link #replay} keeps its answer. */
    @Override
    public void close() {
        if (atClose == null) {
            atClose = save();
            game.removeListener(listener);
        }
    }

    private void closeIfFull() {
        if (tape.position() == Replay.MAX_STEPS) {
            close();
        }
    }

    private final class Listener implements StepListener<I> {
        /** The recording of the game that is being left, if that is finished. */
        private @Nullable Replay<I, S> leftBehind;

        @Override
        public void stepped(I input) {
            justFinished = null;
            tape.record(input, game);
            closeIfFull();
        }

        @Override
        public void rewound() {
            justFinished = null;
            if (tape.windTo(game.stepCount())) {
                return;
            } else if (previous != null && !previous.seek(game).isPresent()) {
                changeTape(previous);
            } else {
                changeTape(new Tape<>(game));
            }
            tape.markRewound();
        }

        @Override
        public void leaving() {
            tape.markPlaceOf(game);
            leftBehind = tape.isFinished(game) ? tape.replay(game) : null;
        }

        @Override
        public void replaced() {
            if (!tape.seek(game).isPresent()) {
                if (tape.isAtMark()) {
                    leftBehind = null;
                }
            } else if (previous != null && !previous.seek(game).isPresent()) {
                changeTape(previous);
            } else {
                restarted();
                return;
            }
            keepWhatWasLeft();
            justFinished = null;
            if (tape.isBeforeItsEnd()) {
                game.markRewound();
            }
        }

        @Override
        public void restarted() {
            keepWhatWasLeft();
            changeTape(new Tape<>(game));
        }

        private void keepWhatWasLeft() {
            if (leftBehind != null) {
                justFinished = leftBehind;
                if (!leftBehind.equals(finished.peekLast())) {
                    finished.addLast(leftBehind);
                }
                if (finished.size() > MOST_FINISHED) {
                    finished.removeFirst();
                }
            }
            leftBehind = null;
        }

        private void changeTape(Tape<I, S> next) {
            if (tape.position() > 0 || next == previous) {
                previous = tape;
            }
            tape = next;
        }
    }
}
