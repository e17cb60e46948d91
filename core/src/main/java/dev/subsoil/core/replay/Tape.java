package dev.subsoil.core.replay;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Objection;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.InputRuns;
import dev.subsoil.core.internal.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A recording in the making, and the game's place in it. Going back erases nothing until an input differs from the one
 * on the tape, so a game that comes to the same place by the same inputs was never rewound.
 */
final class Tape<I, S> {
    private final S start;
    private final long firstStep;
    private final InputRuns<I> inputs;
    private final List<Long> checksums = new ArrayList<>();
    private int position;
    private boolean overwritten;
    private boolean assisted;

    // The one moment that can be recognised without playing: where the game last left the tape.
    private int markedPosition = -1;
    private long markedChecksum;

    /** Begins where a game stands. */
    Tape(Simulation<I, ?, S> game) {
        this.start = game.snapshotToRecord();
        this.firstStep = game.stepCount();
        this.inputs = new InputRuns<>(16);
    }

    /** Holds a stored recording, and stands at its end. */
    Tape(Replay<I, S> recording, long firstStep) {
        this.start = recording.start();
        this.firstStep = firstStep;
        this.inputs = recording.inputs.editableCopy();
        this.position = recording.length();
        this.overwritten = recording.wasRewound();
        this.assisted = recording.wasAssisted();
        checksums.addAll(recording.checksums());
        markedPosition = position;
        markedChecksum = checksums.remove(checksums.size() - 1);
    }

    int position() {
        return position;
    }

    boolean isBeforeItsEnd() {
        return position < inputs.size();
    }

    void record(I input, Simulation<I, ?, S> game) {
        if (isBeforeItsEnd() && !inputs.get(position).equals(input)) {
            eraseTheRest();
        }
        if (position++ == inputs.size()) {
            inputs.append(input, 1);
            if (position % Replay.CHECKSUM_INTERVAL == 0) {
                checksums.add(game.checksum());
            }
        }
    }

    /** Follows a game to another step of its run, and returns false if the tape does not reach there. */
    boolean windTo(long stepCount) {
        boolean reaches = stepCount >= firstStep && stepCount - firstStep <= inputs.size();
        if (reaches) {
            position = (int) (stepCount - firstStep);
        }
        return reaches;
    }

    void markRewound() {
        overwritten = true;
    }

    void markAssisted() {
        assisted = true;
    }

    /** Notes the moment at which a game is about to leave. */
    void markPlaceOf(Simulation<I, ?, S> game) {
        markedPosition = position;
        markedChecksum = game.checksum();
    }

    boolean isAtMark() {
        return position == markedPosition;
    }

    /** Winds to the moment of a game that was loaded or restored, or else says why there is no such moment. */
    Optional<String> seek(Simulation<I, ?, S> game) {
        long steps = game.stepCount() - firstStep;
        if (steps < 0 || steps > inputs.size()) {
            return Optional.of("it holds steps " + firstStep + " to " + (firstStep + inputs.size())
                    + ", but the game is at step " + game.stepCount());
        }
        Optional<? extends Simulation<I, ?, S>> past = openedAt(start, game);
        if (!past.isPresent()) {
            return Optional.of("it is of another config");
        }
        try {
            if ((steps == markedPosition
                            ? markedChecksum
                            : play(past.get(), (int) steps).checksum())
                    != game.checksum()) {
                return Optional.of("it is of another game, which stood differently at step " + game.stepCount());
            }
        } catch (IllegalArgumentException | SubsoilException refused) {
            return Optional.of("the game refuses one of its inputs: " + refused.getMessage());
        }
        position = (int) steps;
        return Optional.empty();
    }

    /** Returns whether the tape holds a finished game, one step after which another began. */
    boolean endsJustBefore(Simulation<I, ?, S> game) {
        try {
            return game.stepCount() == firstStep + inputs.size() + 1
                    && openedAt(start, game)
                            .filter(past -> isFinished(play(past, inputs.size())))
                            .isPresent();
        } catch (IllegalArgumentException | SubsoilException refused) {
            return false;
        }
    }

    boolean isFinished(Simulation<I, ?, S> game) {
        return position > 0 && !game.objections(inputs.subList(0, position)).contains(Objection.UNFINISHED);
    }

    /** Returns the recording up to the game that stands at the tape's position. */
    Replay<I, S> replay(Simulation<I, ?, S> game) {
        InputRuns<I> played = inputs.editableCopy();
        played.truncate(position);
        List<Long> sums = new ArrayList<>(checksums.subList(0, position / Replay.CHECKSUM_INTERVAL));
        sums.add(game.checksum());
        return Replay.of(start, played.freeze(), sums, game.outcome(), firstStep > 0, overwritten || isBeforeItsEnd())
                .withAssisted(assisted);
    }

    /**
     * Returns a game's copy at a snapshot, if the two have one config. A checksum leaves the config out, but a game takes
     * on only the state of one that has its own.
     */
    static <I, E, S> Optional<Simulation<I, E, S>> openedAt(S start, Simulation<I, E, S> game) {
        Simulation<I, E, S> past = game.copy();
        try {
            past.restore(start);
            game.copy().rewindTo(past);
            return Optional.of(past);
        } catch (InvalidDataException | IllegalArgumentException otherConfig) {
            return Optional.empty();
        }
    }

    private Simulation<I, ?, S> play(Simulation<I, ?, S> atStart, int steps) {
        for (I input : inputs.subList(0, steps)) {
            Steps.playThrough(atStart, input);
        }
        return atStart;
    }

    private void eraseTheRest() {
        overwritten = true;
        markedPosition = -1;
        inputs.truncate(position);
        while (checksums.size() > position / Replay.CHECKSUM_INTERVAL) {
            checksums.remove(checksums.size() - 1);
        }
    }
}
