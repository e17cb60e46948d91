package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.ValueStyle;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.grid.Outline;
import dev.subsoil.mines.internal.rules.Edition;
import dev.subsoil.mines.internal.rules.Level;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.Tiling;
import java.util.List;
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
@JsonSerialize(using = Mapping.Writer.class)
@JsonDeserialize(using = Mapping.Reader.class)
abstract class AbstractBoardConfig {
    final Opaque opaque = Opaque.FIELDS;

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

    /** Returns whether the cells are squares, or hexagons with odd rows lying half a cell to the right. */
    @Value.Default
    public Tiling grid() {
        return Tiling.SQUARE;
    }

    /**
     * Returns whether opposite edges touch. Such a board must be at least 3 x 3, and one of hexagons must have an even
     * number of rows.
     */
    @Value.Default
    public boolean wrap() {
        return false;
    }

    /**
     * Returns the board's outline, as one string a row with a dot for a cell and X for a hole. It sets the width and the
     * height. A hole has no mine and no number, and is nobody's neighbour.
     */
    public abstract List<String> shape();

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
     * Returns the edition of the rules. A seed lays the same board in every edition.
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
     * Returns what a guess comes to. If it is fair, a reveal that could be safe is safe when no cell is certainly so.
     * Strict adds that one that could be a mine is a mine, while some cell is certainly safe.
     */
    @Value.Default
    public Guessing guessing() {
        return Guessing.LUCK;
    }

    /**
     * Returns whether a loss shows only the mine that went off, and a row of the statistics no seed, for a board that
     * others have yet to play.
     */
    @Value.Default
    public boolean hideMines() {
        return false;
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
        long fifth = ((long) width() * height() - Outline.holesIn(shape()) + 2) / 5;
        return mines().orElse((int) Math.max(1, Math.min(fifth, Integer.MAX_VALUE)));
    }

    /**
     * Returns which cells the board has, and which of them touch.
     *
     * @throws dev.subsoil.core.InvalidDataException for a bad size or shape, or one that cannot wrap
     */
    public Geometry geometry() {
        return (shape().isEmpty() ? Geometry.of(width(), height()) : Geometry.ofShape(shape()))
                .withTiling(grid())
                .withWrap(wrap());
    }

    @Value.Check
    AbstractBoardConfig sizedByShape() {
        if (shape().isEmpty()) {
            return this;
        }
        int width = Outline.widthOf(shape());
        return width() == width && height() == shape().size()
                ? this
                : BoardConfig.builder()
                        .mergeFrom((BoardConfig) this)
                        .width(width)
                        .height(shape().size())
                        .build();
    }
}
