package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.ValueStyle;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.rules.Edition;
import dev.subsoil.mines.internal.rules.Level;
import dev.subsoil.mines.solver.Grade;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.immutables.value.Value;

/**
 * The size of a board, how its mines are laid, and how it is played.
 *
 * <p>Values are checked by {@link Board#create}, so a chain of {@code withX} calls may pass through a config that is not
 * valid. The manual's reference gives each default and its bounds.
 */
@Value.Immutable
@ValueStyle
@ViaJackson2
@JsonSerialize(using = Mapping.ConfigWriter.class)
@JsonDeserialize(using = Mapping.ConfigReader.class)
abstract class AbstractBoardConfig {
    /** Returns the default: 10 x 10, with 20 mines. */
    public static BoardConfig defaults() {
        return BoardConfig.builder().build();
    }

    /** Returns a board of any size and mine count. */
    public static BoardConfig of(int width, int height, int mines) {
        return BoardConfig.builder().width(width).height(height).mines(mines).build();
    }

    /** Returns 9 x 9, with 10 mines. */
    public static BoardConfig beginner() {
        return Level.BEGINNER.config();
    }

    /** Returns 16 x 16, with 40 mines. */
    public static BoardConfig intermediate() {
        return Level.INTERMEDIATE.config();
    }

    /** Returns 30 x 16, with 99 mines. */
    public static BoardConfig expert() {
        return Level.EXPERT.config();
    }

    /** Returns the number of columns. A board has 2 to 4,000,000 cells in all. */
    @Value.Default
    public int width() {
        return 10;
    }

    /** Returns the number of rows. */
    @Value.Default
    public int height() {
        return 10;
    }

    /** Returns the number of mines, which must leave a cell free. Without it, a fifth of the cells are mines. */
    public abstract OptionalInt mines();

    /** Returns whether the first cell revealed is safe, is a zero, or is as risky as any other. */
    @Value.Default
    public FirstClick firstClick() {
        return FirstClick.SAFE;
    }

    /** Returns whether a flag turns into a question mark before it clears. */
    @Value.Default
    public boolean questionMarks() {
        return false;
    }

    /**
     * Returns whether the board can be finished from its first cell by deduction alone. Such a board starts with an
     * opening whatever {@link #firstClick()} says, and its layouts are not all equally likely.
     */
    @Value.Default
    public boolean noGuess() {
        return false;
    }

    /** Returns the grade of deduction that a no-guess board must need at least once. */
    @Value.Default
    public Grade minGrade() {
        return Grade.SINGLE;
    }

    /** Returns the hardest grade of deduction that a no-guess board may need. */
    @Value.Default
    public Grade maxGrade() {
        return Grade.MINE_COUNT;
    }

    /**
     * Returns what decides the layout, along with the first cell revealed. Without it, each board gets a seed that nobody
     * can foresee.
     */
    public abstract OptionalLong seed();

    /**
     * Returns the edition of the rules. Edition 1 counts no pauses, mistakes or clicks by kind, and lets an undo spoil
     * the row of a clean win. A seed lays the same board in every edition.
     */
    @Value.Default
    public int rules() {
        return Edition.NEWEST;
    }

    /**
     * Returns how many mines must go off before the board is lost. A mine that the player survives stays on show, and
     * counts as a flag for chords and for the mine counter.
     */
    @Value.Default
    public int lives() {
        return 1;
    }

    /**
     * Returns whether the game flags a number's covered neighbours as soon as they must all be mines, and the
     * remaining mines at a win. These flags are not clicks.
     */
    @Value.Default
    public boolean autoFlag() {
        return false;
    }

    /**
     * Returns the cell at which each board comes opened, if any. The seed alone then decides the layout, and a game's
     * timer waits for the first move. A layout that this one reveal would win is passed over.
     */
    public abstract Optional<Cell> start();

    /** Returns the least 3BV that a board may have.
     *
     * @see BoardMetrics#bbbv() */
    public abstract OptionalInt minBbbv();

    /** Returns the greatest 3BV that a board may have. */
    public abstract OptionalInt maxBbbv();

    /** Returns whether the player may pause. */
    @Value.Default
    public boolean allowPause() {
        return true;
    }

    /**
     * Returns the name, of up to 80 characters, under which the statistics group these games. Without it they are
     * grouped by their size and options. With a seed it names one board, such as a daily, and not those after a restart.
     */
    public abstract Optional<String> mode();

    /** Returns {@link #mines()} if it is set, or else a fifth of the cells, rounded, and at least one. */
    @Value.Derived
    @Value.Auxiliary
    public int mineCount() {
        long fifth = ((long) width() * height() + 2) / 5;
        return mines().orElse((int) Math.max(1, Math.min(fifth, Integer.MAX_VALUE)));
    }
}
