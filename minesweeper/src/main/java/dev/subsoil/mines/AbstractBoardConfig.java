package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.ValueStyle;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.solver.Grade;
import java.util.OptionalInt;
import org.immutables.value.Value;

/**
 * The recipe for a {@link Board}. Values are checked by {@link Board#create}, so a chain of {@code withX} calls may
 * pass through a config that is not valid.
 */
@Value.Immutable
@ValueStyle
@ViaJackson2
@JsonSerialize(using = ConfigJson.Writer.class)
@JsonDeserialize(using = ConfigJson.Reader.class)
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
        return of(9, 9, 10);
    }

    /** Returns 16 x 16, with 40 mines. */
    public static BoardConfig intermediate() {
        return of(16, 16, 40);
    }

    /** Returns 30 x 16, with 99 mines. */
    public static BoardConfig expert() {
        return of(30, 16, 99);
    }

    /** Returns the number of columns; 10 by default. A board has 2 to 4,000,000 cells. */
    @Value.Default
    public int width() {
        return 10;
    }

    /** Returns the number of rows; 10 by default. */
    @Value.Default
    public int height() {
        return 10;
    }

    /** Returns the mines that were asked for, if any: at least one, and fewer than there are cells. */
    public abstract OptionalInt mines();

    /** Returns how the first reveal is protected; {@link FirstClick#SAFE} by default. */
    @Value.Default
    public FirstClick firstClick() {
        return FirstClick.SAFE;
    }

    /** Returns whether toggling a flag turns it into a question mark before it clears; false by default. */
    @Value.Default
    public boolean questionMarks() {
        return false;
    }

    /**
     * Returns whether the board can be finished from its first cell by deduction alone; false by default. Such a board
     * starts with an opening whatever {@link #firstClick()} says, and its layouts are not all equally likely.
     */
    @Value.Default
    public boolean noGuess() {
        return false;
    }

    /** Returns the grade that a no-guess board must need at least once; by default {@link Grade#SINGLE}. */
    @Value.Default
    public Grade minGrade() {
        return Grade.SINGLE;
    }

    /** Returns the hardest deduction that a no-guess board may need; by default any, {@link Grade#MINE_COUNT}. */
    @Value.Default
    public Grade maxGrade() {
        return Grade.MINE_COUNT;
    }

    /** Returns what decides the layout, along with the first cell revealed; 1 by default, so pass a fresh one. */
    @Value.Default
    public long seed() {
        return 1;
    }

    /** Returns the edition of the rules, which fixes what a seed lays; the newest by default. */
    @Value.Default
    public int rules() {
        return BoardConfigs.NEWEST_RULES;
    }

    /** Returns {@link #mines()} if it is set, or else a fifth of the cells, rounded, and at least one. */
    public int mineCount() {
        long fifth = ((long) width() * height() + 2) / 5;
        return mines().orElse((int) Math.max(1, Math.min(fifth, Integer.MAX_VALUE)));
    }
}
