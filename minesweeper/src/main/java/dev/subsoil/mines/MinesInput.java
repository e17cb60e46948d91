package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What the player does in one frame or step of a {@link MinesweeperGame}: one action, or none. An action that the rules
 * do not allow just then is ignored.
 */
@ViaJackson2
@JsonSerialize(using = Mapping.Writer.class)
@JsonDeserialize(using = Mapping.Reader.class)
public final class MinesInput {
    /** The most time that one input can carry: a day, in milliseconds. */
    public static final int MAX_MILLIS = 86_400_000;

    /** Only lets time pass. */
    public static final MinesInput NONE = plain(Action.NONE);

    /** Stops the timer and hides the board, if the config {@linkplain BoardConfig#allowPause() allows} it. */
    public static final MinesInput PAUSE = plain(Action.PAUSE);

    /** Ends a pause. */
    public static final MinesInput RESUME = plain(Action.RESUME);

    /** Starts on a new layout. A board that was begun and not finished leaves no row, but ends a streak. */
    public static final MinesInput RESTART = plain(Action.RESTART);

    /** Begins the same layout again, with a new timer. Its result is marked as a {@linkplain GameResult#retry retry}. */
    public static final MinesInput RETRY = plain(Action.RETRY);

    /** Takes back the last move, even a losing one, and marks the game as assisted. */
    public static final MinesInput UNDO = plain(Action.UNDO);

    /** Makes again the move that was last taken back. */
    public static final MinesInput REDO = plain(Action.REDO);

    /** Marks the game as assisted. The game's own hints and odds send it; send it yourself for any other help. */
    public static final MinesInput HINT = plain(Action.HINT);

    /** The kinds of input. Later releases may add some, at the end, since checksums hold their ordinals. */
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
        HINT,
        /** See {@link Board#flagAround}. */
        FLAG_AROUND,
        /** See {@link MinesInput#RETRY}. */
        RETRY
    }

    final Opaque opaque = Opaque.FIELDS;

    private final Action action;
    private final @Nullable Cell cell;
    private final int millis;
    private final OptionalLong seed;

    private MinesInput(Action action, @Nullable Cell cell, int millis, OptionalLong seed) {
        this.action = action;
        this.cell = cell;
        this.millis = millis;
        this.seed = seed;
    }

    private static MinesInput plain(Action action) {
        return new MinesInput(action, null, 0, OptionalLong.empty());
    }

    private static MinesInput at(Action action, Cell cell) {
        return new MinesInput(action, Objects.requireNonNull(cell, "cell"), 0, OptionalLong.empty());
    }

    /** Returns the input that reveals a cell. */
    public static MinesInput reveal(Cell cell) {
        return at(Action.REVEAL, cell);
    }

    /** Returns the input that sets or clears a cell's flag. */
    public static MinesInput toggleFlag(Cell cell) {
        return at(Action.FLAG, cell);
    }

    /** Returns the input that chords on a number. */
    public static MinesInput chord(Cell cell) {
        return at(Action.CHORD, cell);
    }

    /** Returns the input that flags round a number whose covered neighbours must all be mines. It is one click. */
    public static MinesInput flagAround(Cell cell) {
        return at(Action.FLAG_AROUND, cell);
    }

    /**
     * Returns a {@link #RESTART} as a game with no seed reports it to its listeners: with the seed that it drew, so that
     * the step can be played again. Only {@code step} reads the seed, and the JSON of an input never holds it.
     */
    public static MinesInput restart(long seed) {
        return new MinesInput(Action.RESTART, null, 0, OptionalLong.of(seed));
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
        return millis == millis() ? this : new MinesInput(action, cell, (int) millis, seed);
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

    /** Returns the seed of a {@link #restart}. */
    public OptionalLong seed() {
        return seed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MinesInput that
                && action == that.action
                && Objects.equals(cell, that.cell)
                && millis == that.millis
                && seed.equals(that.seed);
    }

    @Override
    public int hashCode() {
        return Objects.hash(action.ordinal(), cell, millis, seed);
    }

    /** Returns the input as files spell it: the milliseconds if any, the action and the cell, as {@code 250 flag 3 4}. */
    @Override
    public String toString() {
        return (millis() == 0 ? "" : millis() + " ")
                + Words.of(action())
                + (cell == null ? "" : " " + cell.x() + " " + cell.y());
    }
}
