package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.grid.CellList;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.rules.BoardState;
import dev.subsoil.mines.internal.rules.ConfigCheck;
import dev.subsoil.mines.internal.rules.Report;
import dev.subsoil.mines.internal.rules.SuppliedLayouts;
import dev.subsoil.mines.internal.rules.TileCodes;
import dev.subsoil.mines.solver.NoGuessException;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A minesweeper board at one moment. It is immutable: a move returns a new board, which shares most of its memory with
 * this one. It knows where the mines are, so give renderers and bots its {@link #view()}.
 *
 * <pre>{@code
 * Board board = Board.create(BoardConfig.expert());
 * board = board.reveal(Cell.of(3, 4)).board();
 * }</pre>
 *
 * <p>Every method that takes a cell throws {@link IllegalArgumentException} for one outside the board. A move that the
 * rules do not allow, such as any on a hole or after the end, returns the same board and no events.
 */
@ViaJackson2
@JsonSerialize(using = Mapping.Writer.class)
@JsonDeserialize(using = Mapping.Reader.class)
public final class Board {
    final Opaque opaque = Opaque.FIELDS;

    final BoardState state;

    Board(BoardState state) {
        this.state = state;
    }

    /**
     * Returns a covered board, whose mines are laid by the first reveal; or, if the config has a
     * {@linkplain BoardConfig#start() start}, the board that this reveal gives.
     *
     * @throws dev.subsoil.core.InvalidDataException with everything that is wrong with the config
     * @throws NoGuessException if no no-guess board can be made from the config's start
     */
    public static Board create(BoardConfig config) {
        return new Board(BoardState.create(ConfigCheck.requireValid(config)));
    }

    /**
     * Returns a covered board with a fixed layout, from one line a row: {@code *} is a mine, {@code .} is safe and {@code X} is a hole. Any
     * line ends, blank lines and spaces around rows are forgiven. The first reveal is not protected.
     *
     * @throws dev.subsoil.core.InvalidDataException for a ragged row, another character, or a board with no mine or no safe cell
     */
    public static Board parse(String text) {
        return fixed(SuppliedLayouts.parse(text));
    }

    /**
     * Returns a covered board with mines on the given cells. The first reveal is not protected.
     *
     * @throws dev.subsoil.core.InvalidDataException for a bad size or mine count, or a mine that is outside the board or listed twice
     */
    public static Board of(int width, int height, Collection<Cell> mines) {
        return of(Geometry.of(width, height), mines);
    }

    /** Returns a covered board of any geometry, as {@link #of(int, int, Collection)} does. No mine may be on a hole. */
    public static Board of(Geometry geometry, Collection<Cell> mines) {
        return fixed(SuppliedLayouts.of(new Grid(geometry), mines));
    }

    private static Board fixed(Layout layout) {
        Geometry geometry = layout.grid().geometry();
        BoardConfig config = BoardConfig.of(geometry.width(), geometry.height(), layout.mineCount())
                .withGrid(geometry.tiling())
                .withWrap(geometry.wraps())
                .withShape(geometry.shape());
        return new Board(BoardState.covered(ConfigCheck.requireValid(config), OptionalLong.empty(), layout));
    }

    /**
     * Reveals a covered cell that has no flag. A zero opens its neighbours in turn, passing over flags.
     *
     * @throws NoGuessException if this is the first reveal of a no-guess board, and none can be made from this cell
     * @throws dev.subsoil.core.InvalidDataException if this is the first reveal, and no board has a 3BV in the config's range
     */
    public Move reveal(Cell cell) {
        return move(report -> state.reveal(cell, config().guessing(), report));
    }

    /**
     * Reveals the unflagged neighbours of a number that has exactly that many flags around it. If a flag is wrong, the
     * safe neighbours still open, and the first mine in reading order goes off.
     */
    public Move chord(Cell cell) {
        return move(report -> state.chord(cell, config().guessing(), report));
    }

    /** Flags a covered cell or clears its flag. With question marks on, the cycle is flag, question mark, clear. */
    public Move toggleFlag(Cell cell) {
        return move(report -> state.toggleFlag(cell, report));
    }

    /** Flags the covered neighbours of a number that has just enough of them for its mines. */
    public Move flagAround(Cell cell) {
        return move(report -> state.flagAround(cell, report));
    }

    private Move move(Function<Report, BoardState> rule) {
        List<MinesEvent> events = new ArrayList<>();
        BoardState next = rule.apply(events::add);
        return new Move(events.isEmpty() ? this : new Board(next), events);
    }

    /** Returns this layout with every cell covered and unmarked, to play it again. */
    public Board covered() {
        return new Board(state.covered());
    }

    /** Returns this board with question marks turned on or off for the moves to come. */
    public Board withQuestionMarks(boolean on) {
        return new Board(state.withConfig(state.config().withQuestionMarks(on)));
    }

    /**
     * Returns this layout and its tiles under another config, so that an imported board can have lives or automatic
     * flags. The options that lay mines apply only to the boards that a restart lays.
     *
     * @throws dev.subsoil.core.InvalidDataException for a bad config; one of another size, shape or mine count; or one
     *     that changes the grid or the wrap after a reveal, the lives after a mine, or the hiding of mines after a loss
     */
    public Board withConfig(BoardConfig config) {
        Grid grid = new Grid(ConfigCheck.requireValid(config).geometry());
        Problems problems = new Problems();
        boolean fits = state.isOpened() ? grid.equals(state.grid()) : SuppliedLayouts.haveSameCells(grid, state.grid());
        if (!fits || config.mineCount() != mineCount()) {
            problems.add(
                    "config",
                    "it is for " + grid + " with " + config.mineCount() + " mined, but the board is " + state.grid()
                            + " with " + mineCount());
        }
        if (status() == BoardStatus.LOST && config.hideMines() != config().hideMines()) {
            problems.add(
                    "hideMines", config.hideMines() + " comes too late; the board is lost, so it must stay as it is");
        }
        if (state.counts().hits() > 0 && config.lives() != state.config().lives()) {
            problems.add(
                    "lives",
                    config.lives() + " comes too late; a mine has gone off, so it must stay "
                            + state.config().lives());
        }
        problems.throwIfAny();
        return new Board(state.withConfig(config));
    }

    /** Returns what the player sees, in constant time. */
    public PlayerView view() {
        return state.view();
    }

    /** Returns how far the board has been played. */
    public BoardStatus status() {
        return state.status();
    }

    /** Returns the config that the board was made from; for a fixed layout, the default one of its size and mines. */
    public BoardConfig config() {
        return state.config();
    }

    /**
     * Returns the seed of this very board: its config's, or else the one that was drawn for it. A supplied layout needs
     * none. Like the mines, it is not for the player to see.
     */
    public OptionalLong seed() {
        return state.seed();
    }

    /** Returns which cells the board has, which of them touch, and where to draw them. */
    public Geometry geometry() {
        return state.grid().geometry();
    }

    /** Returns the number of columns. */
    public int width() {
        return state.grid().width();
    }

    /** Returns the number of rows. */
    public int height() {
        return state.grid().height();
    }

    /** Returns how many mines the board has, or will have once they are laid. */
    public int mineCount() {
        return state.config().mineCount();
    }

    /** Returns the mine counter: mines less flags and survived mines, which is negative when there are too many flags. */
    public int minesLeft() {
        return state.minesLeft();
    }

    /** Returns the config's {@linkplain BoardConfig#lives() lives} less the mines that have gone off; 0 after a loss. */
    public int lives() {
        return state.livesLeft();
    }

    /** Returns how many safe cells are still to be revealed. */
    public int hiddenSafeCells() {
        return state.hiddenSafeCells();
    }

    /** Returns whether the mines have their places: always for a fixed layout, or else after the first reveal. */
    public boolean isLaid() {
        return state.isLaid();
    }

    /** Returns whether a place is a cell of the board, and so no hole. */
    public boolean contains(Cell cell) {
        return geometry().contains(cell);
    }

    /** Returns whether a cell holds a mine; none does until the mines are laid. */
    public boolean isMine(Cell cell) {
        return state.isMine(state.grid().index(cell));
    }

    /** Returns whether a cell shows a number or is a mine that went off. */
    public boolean isRevealed(Cell cell) {
        return TileCodes.isRevealed(state.tiles().get(state.grid().index(cell)));
    }

    /** Returns whether a cell has a flag, right or wrong. */
    public boolean isFlagged(Cell cell) {
        return TileCodes.isFlag(state.tiles().get(state.grid().index(cell)));
    }

    /** Returns how many of the cells around one hold mines, revealed or not; 0 until the mines are laid. */
    public int adjacentMines(Cell cell) {
        int index = state.grid().index(cell);
        return isLaid() ? state.laidLayout().adjacentMines(index) : 0;
    }

    /** Returns the cells that hold mines, in reading order; none until they are laid. */
    public List<Cell> mines() {
        int[] mined =
                IntStream.range(0, state.grid().size()).filter(state::isMine).toArray();
        return new CellList(state.grid(), mined, mined.length);
    }

    /**
     * Returns the layout as {@link #parse} reads it, with a line feed between rows and none at the end.
     *
     * @throws IllegalStateException if the mines are not laid yet
     */
    public String toLayoutText() {
        return state.laidLayout().toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    /** Describes the board in one line that gives no mine away. */
    @Override
    public String toString() {
        return "Board{" + state.grid() + ", " + mineCount() + " mined, " + Words.of(status()) + "}";
    }
}
