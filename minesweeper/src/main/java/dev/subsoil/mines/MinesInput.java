package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the player does in one frame or step of a {@link MinesweeperGame}: one action, or none. An action that the rules
 * do not allow just then is ignored.
 */
public final class MinesInput {
    /** The most time that one input can carry: a day, in milliseconds. */
    public static final int MAX_MILLIS = 86_400_000;

    /** Only lets time pass. */
    public static final MinesInput NONE = plain(Action.NONE);

    /** Stops the timer and hides the board. */
    public static final MinesInput PAUSE = plain(Action.PAUSE);

    /** Ends a pause. */
    public static final MinesInput RESUME = plain(Action.RESUME);

    /** Starts on a new layout. An unfinished board leaves no row in the statistics. */
    public static final MinesInput RESTART = plain(Action.RESTART);

    /** Takes back the last move, even a losing one, and marks the game as assisted. */
    public static final MinesInput UNDO = plain(Action.UNDO);

    /** Makes again the move that was last taken back. */
    public static final MinesInput REDO = plain(Action.REDO);

    /** Marks the game as assisted. The game's own hints and odds send it; send it yourself for any other help. */
    public static final MinesInput HINT = plain(Action.HINT);

    /** The kinds of input. Later releases may add some. */
    public enum Action {
        /** See {@link MinesInput#NONE}. */
        NONE,
        /** See {@link Board#reveal}. */
        REVEAL,
        /** See {@link Board#toggleFlag}. */
        FLAG,
        /** See {@link Board#chord}. */
        CHORD,
        /** See {@link MinesInput#PAUSE}. */
        PAUSE,
        /** See {@link MinesInput#RESUME}. */
        RESUME,
        /** See {@link MinesInput#RESTART}. */
        RESTART,
        /** See {@link MinesInput#UNDO}. */
        UNDO,
        /** See {@link MinesInput#REDO}. */
        REDO,
        /** See {@link MinesInput#HINT}. */
        HINT;

        boolean takesCell() {
            return this == REVEAL || this == FLAG || this == CHORD;
        }
    }

    private final Action action;
    private final @Nullable Cell cell;
    private final int millis;

    MinesInput(Action action, @Nullable Cell cell, int millis) {
        this.action = action;
        this.cell = cell;
        this.millis = millis;
    }

    private static MinesInput plain(Action action) {
        return new MinesInput(action, null, 0);
    }

    /** Returns the input that reveals a cell. */
    public static MinesInput reveal(Cell cell) {
        return new MinesInput(Action.REVEAL, Objects.requireNonNull(cell, "cell"), 0);
    }

    /** Returns the input that sets or clears a cell's flag. */
    public static MinesInput toggleFlag(Cell cell) {
        return new MinesInput(Action.FLAG, Objects.requireNonNull(cell, "cell"), 0);
    }

    /** Returns the input that chords on a number. */
    public static MinesInput chord(Cell cell) {
        return new MinesInput(Action.CHORD, Objects.requireNonNull(cell, "cell"), 0);
    }

    /**
     * Returns this action as it comes some milliseconds after the step before it. Only {@code step} reads them;
     * {@code tick} goes by its {@code dt}.
     *
     * @throws IllegalArgumentException unless {@code millis} is 0 to {@link #MAX_MILLIS}
     */
    public MinesInput after(long millis) {
        if (millis < 0 || millis > MAX_MILLIS) {
            throw new IllegalArgumentException("millis: " + millis + " is out of range; it must be 0 to " + MAX_MILLIS);
        }
        return millis == this.millis ? this : new MinesInput(action, cell, (int) millis);
    }

    /** Returns the kind of input. */
    public Action action() {
        return action;
    }

    /** Returns the cell of a reveal, a flag or a chord. */
    public Optional<Cell> cell() {
        return Optional.ofNullable(cell);
    }

    /** Returns the milliseconds that pass before the action. They count only while the timer runs. */
    public int millis() {
        return millis;
    }

    /** Plays a reveal, a flag or a chord. */
    Move playOn(Board board) {
        Cell target = Objects.requireNonNull(cell);
        return switch (action) {
            case FLAG -> board.toggleFlag(target);
            case CHORD -> board.chord(target);
            default -> board.reveal(target);
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MinesInput that
                && action == that.action
                && Objects.equals(cell, that.cell)
                && millis == that.millis;
    }

    @Override
    public int hashCode() {
        return Objects.hash(action.ordinal(), cell, millis);
    }

    /** Returns the input as files spell it: the milliseconds if any, the action and the cell, as {@code 250 flag 3 4}. */
    @Override
    public String toString() {
        return (millis == 0 ? "" : millis + " ")
                + Words.of(action)
                + (cell == null ? "" : " " + cell.x() + " " + cell.y());
    }
}
