package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.CellList;
import dev.subsoil.mines.internal.grid.CodedCells;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.solver.NoGuessException;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A minesweeper board at one moment. It is immutable: a move returns a new board, which shares most of its memory with
 * this one. It knows where the mines are, so give renderers and bots its {@link #view()}.
 *
 * <pre>{@code
 * Board board = Board.create(BoardConfig.expert().withSeed(System.nanoTime()));
 * board = board.reveal(Cell.of(3, 4)).board();
 * }</pre>
 *
 * <p>Every method that takes a cell throws {@link IllegalArgumentException} for one outside the board. A move that the
 * rules do not allow, such as any move after a win or a loss, returns the same board and no events.
 */
@ViaJackson2
@JsonSerialize(using = BoardJson.Writer.class)
@JsonDeserialize(using = BoardJson.Reader.class)
public final class Board {
    private final BoardConfig config;
    private final Grid grid;
    private final @Nullable Layout layout;
    private final CellBytes tiles;
    private final int revealedCount;
    private final int flagCount;
    private final boolean lost;

    Board(
            BoardConfig config,
            Grid grid,
            @Nullable Layout layout,
            CellBytes tiles,
            int revealedCount,
            int flagCount,
            boolean lost) {
        this.config = config;
        this.grid = grid;
        this.layout = layout;
        this.tiles = tiles;
        this.revealedCount = revealedCount;
        this.flagCount = flagCount;
        this.lost = lost;
    }

    /**
     * Returns a covered board, whose mines are laid by the first reveal.
     *
     * @throws dev.subsoil.core.InvalidDataException with everything that is wrong with the config
     */
    public static Board create(BoardConfig config) {
        return covered(BoardConfigs.requireValid(config), null);
    }

    /**
     * Returns a covered board with a fixed layout, from one line a row: {@code *} is a mine and {@code .} is safe. Any
     * line ends, blank lines and spaces around rows are forgiven. The first reveal is not protected.
     *
     * @throws dev.subsoil.core.InvalidDataException for a ragged row, another character, or a board with no mine or no safe cell
     */
    public static Board parse(String text) {
        return fixed(parseLayout(text));
    }

    /**
     * Returns a covered board with mines on the given cells. The first reveal is not protected.
     *
     * @throws dev.subsoil.core.InvalidDataException for a bad size or mine count, or a mine that is outside the board or listed twice
     */
    public static Board of(int width, int height, Collection<Cell> mines) {
        Grid grid = Grid.checked(width, height);
        boolean[] mined = new boolean[grid.size()];
        Problems problems = new Problems();
        for (Cell mine : mines) {
            if (!grid.contains(mine.x(), mine.y())) {
                problems.add("mines", grid.outside(mine.x(), mine.y()));
            } else if (mined[grid.index(mine)]) {
                problems.add("mines", mine + " is listed twice; a cell holds one mine");
            } else {
                mined[grid.index(mine)] = true;
            }
        }
        problems.throwIfAny();
        return fixed(Layout.of(grid, index -> mined[index]));
    }

    static Layout parseLayout(String text) {
        TextGrid rows = TextGrid.parse(text, "layout", ".*", "* for a mine and . for a safe cell");
        return Layout.of(rows.grid(), index -> rows.code(index) == 1);
    }

    private static Board fixed(Layout layout) {
        BoardConfig config = BoardConfig.of(layout.grid().width(), layout.grid().height(), layout.mineCount());
        return covered(BoardConfigs.requireValid(config), layout);
    }

    static Board covered(BoardConfig config, @Nullable Layout layout) {
        Grid grid = new Grid(config.width(), config.height());
        return new Board(config, grid, layout, CellBytes.filled(grid.size(), TileCodes.HIDDEN), 0, 0, false);
    }

    /**
     * Reveals a covered cell that has no flag. A zero opens its neighbours in turn, passing over flags.
     *
     * @throws NoGuessException if this is the first reveal of a no-guess board, and none can be made from this cell
     */
    public Move reveal(Cell cell) {
        int index = grid.index(cell);
        if (status().isOver() || !TileCodes.canOpen(tiles.get(index))) {
            return nothing();
        }
        Layout laid = layout != null ? layout : MineLayer.lay(config, grid, index);
        Flood flood = new Flood(laid, tiles, hiddenSafeCells());
        flood.choose(index);
        return after(flood, laid);
    }

    /**
     * Reveals the unflagged neighbours of a number that has exactly that many flags around it. If a flag is wrong, the
     * safe neighbours still open, and the first mine in reading order goes off.
     */
    public Move chord(Cell cell) {
        int index = grid.index(cell);
        if (layout == null || status().isOver() || !TileCodes.isNumber(tiles.get(index))) {
            return nothing();
        }
        int[] around = new int[Grid.MAX_NEIGHBORS];
        int neighbors = grid.neighbors(index, around);
        int flags = 0;
        boolean anyToOpen = false;
        for (int i = 0; i < neighbors; i++) {
            flags += tiles.get(around[i]) == TileCodes.FLAG ? 1 : 0;
            anyToOpen |= TileCodes.canOpen(tiles.get(around[i]));
        }
        if (flags != tiles.get(index) || !anyToOpen) {
            return nothing();
        }
        Flood flood = new Flood(layout, tiles, hiddenSafeCells());
        for (int i = 0; i < neighbors; i++) {
            flood.choose(around[i]);
        }
        return after(flood, layout);
    }

    /** Flags a covered cell or clears its flag. With question marks on, the cycle is flag, question mark, clear. */
    public Move toggleFlag(Cell cell) {
        int index = grid.index(cell);
        int old = tiles.get(index);
        if (status().isOver() || TileCodes.isNumber(old)) {
            return nothing();
        }
        Tile mark = old == TileCodes.HIDDEN
                ? Tile.FLAG
                : old == TileCodes.FLAG && config.questionMarks() ? Tile.QUESTION : Tile.HIDDEN;
        int flags = flagCount + (mark == Tile.FLAG ? 1 : 0) - (old == TileCodes.FLAG ? 1 : 0);
        Board next = new Board(config, grid, layout, tiles.with(index, mark.ordinal()), revealedCount, flags, false);
        return new Move(next, List.of(new MinesEvent.MarkChanged(cell, mark)));
    }

    private Move nothing() {
        return new Move(this, List.of());
    }

    private Move after(Flood flood, Layout laid) {
        CellBytes shown = flood.finish();
        int revealed = revealedCount + flood.openedCount();
        return new Move(new Board(config, grid, laid, shown, revealed, flagCount, flood.hitMine()), flood.events());
    }

    /** Returns this layout with every cell covered and unmarked, to play it again. */
    public Board covered() {
        return covered(config, layout);
    }

    /** Returns this board with question marks turned on or off for the moves to come. */
    public Board withQuestionMarks(boolean on) {
        return new Board(config.withQuestionMarks(on), grid, layout, tiles, revealedCount, flagCount, lost);
    }

    /** Returns what the player sees, in constant time. */
    public PlayerView view() {
        return PlayerView.of(width(), height(), mineCount(), new CodedCells<>(grid, tiles, TileCodes.TILES));
    }

    /** Returns how far the board has been played. */
    public BoardStatus status() {
        if (lost) {
            return BoardStatus.LOST;
        }
        return revealedCount == 0 ? BoardStatus.READY : hiddenSafeCells() == 0 ? BoardStatus.WON : BoardStatus.PLAYING;
    }

    /** Returns the config that the board was made from; for a fixed layout, the default one of its size and mines. */
    public BoardConfig config() {
        return config;
    }

    /** Returns the number of columns. */
    public int width() {
        return grid.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return grid.height();
    }

    /** Returns how many mines the board has, or will have once they are laid. */
    public int mineCount() {
        return config.mineCount();
    }

    /** Returns the mine counter: mines less flags, which is negative when there are too many flags. */
    public int minesLeft() {
        return mineCount() - flagCount;
    }

    /** Returns how many safe cells are still to be revealed. */
    public int hiddenSafeCells() {
        return grid.size() - mineCount() - revealedCount;
    }

    /** Returns whether the mines have their places: always for a fixed layout, or else after the first reveal. */
    public boolean isLaid() {
        return layout != null;
    }

    /** Returns whether a cell is on the board. */
    public boolean contains(Cell cell) {
        return grid.contains(cell.x(), cell.y());
    }

    /** Returns whether a cell holds a mine; none does until the mines are laid. */
    public boolean isMine(Cell cell) {
        int index = grid.index(cell);
        return layout != null && layout.isMine(index);
    }

    /** Returns whether a cell shows a number or is the mine that went off. */
    public boolean isRevealed(Cell cell) {
        int tile = tiles.get(grid.index(cell));
        return TileCodes.isNumber(tile) || tile == TileCodes.TRIGGERED_MINE;
    }

    /** Returns whether a cell has a flag, right or wrong. */
    public boolean isFlagged(Cell cell) {
        return TileCodes.isFlag(tiles.get(grid.index(cell)));
    }

    /** Returns how many of the eight cells around one hold mines, revealed or not; 0 until the mines are laid. */
    public int adjacentMines(Cell cell) {
        int index = grid.index(cell);
        return layout == null ? 0 : layout.adjacentMines(index);
    }

    /** Returns the cells that hold mines, in reading order; none until they are laid. */
    public List<Cell> mines() {
        if (layout == null) {
            return List.of();
        }
        return new CellList(
                grid, IntStream.range(0, grid.size()).filter(layout::isMine).toArray(), mineCount());
    }

    /**
     * Returns the layout as {@link #parse} reads it, with a line feed between rows and none at the end.
     *
     * @throws IllegalStateException if the mines are not laid yet
     */
    public String toLayoutText() {
        return laidLayout().toString();
    }

    Layout laidLayout() {
        if (layout == null) {
            throw new IllegalStateException("the mines are not laid yet; reveal a cell first");
        }
        return layout;
    }

    @Nullable
    Layout layout() {
        return layout;
    }

    int revealedCount() {
        return revealedCount;
    }

    int flagCount() {
        return flagCount;
    }

    Grid grid() {
        return grid;
    }

    CellBytes tiles() {
        return tiles;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && config.equals(that.config)
                && Objects.equals(layout, that.layout)
                && tiles.equals(that.tiles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(config, layout, tiles);
    }

    /** Describes the board in one line that gives no mine away. */
    @Override
    public String toString() {
        return "Board{" + grid + ", " + mineCount() + " mined, " + Words.of(status()) + "}";
    }
}
