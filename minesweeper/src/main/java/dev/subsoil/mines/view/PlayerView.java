package dev.subsoil.mines.view;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a player sees of a board: its size, the mine total and a {@link Tile} for each cell. It holds no layout and
 * no seed, so it is safe to hand to a bot or to send to a client. It is immutable, and reading it allocates nothing.
 */
@ViaJackson2
@JsonSerialize(using = ViewMapping.Writer.class)
@JsonDeserialize(using = ViewMapping.Reader.class)
public final class PlayerView {
    private static final String SYMBOLS =
            Arrays.stream(Tile.values()).map(tile -> "" + tile.symbol()).collect(Collectors.joining());

    private final Grid grid;
    private final int totalMines;
    private final IntFunction<Tile> tiles;

    private PlayerView(Grid grid, int totalMines, IntFunction<Tile> tiles) {
        this.grid = grid;
        this.totalMines = totalMines;
        this.tiles = tiles;
    }

    /**
     * Reads a position with one line a row and one {@linkplain Tile#symbol symbol} a cell: a digit, {@code ?} for
     * hidden or {@code F} for a flag. Any line ends, blank lines and spaces around rows are forgiven. Whether any
     * layout fits the numbers is for the solver to say.
     *
     * @param totalMines the mines on the whole board, flagged ones included
     * @throws dev.subsoil.core.InvalidDataException for a ragged row, an unknown character, or more mines than cells
     */
    public static PlayerView parse(String text, int totalMines) {
        TextGrid rows = TextGrid.parse(text, "position", SYMBOLS, "0 to 8, ? for a hidden cell and F for a flag");
        return checked(rows.grid(), totalMines, rows.codes());
    }

    /**
     * Makes the view of a board that is kept elsewhere, asking for each tile once, in reading order.
     *
     * @throws dev.subsoil.core.InvalidDataException for a size past the limit, or more mines than cells
     */
    public static PlayerView of(int width, int height, int totalMines, Function<Cell, Tile> tileAt) {
        Grid grid = Grid.checked(width, height);
        byte[] tiles = new byte[grid.size()];
        for (int index = 0; index < tiles.length; index++) {
            tiles[index] = (byte) tileAt.apply(grid.cell(index)).ordinal();
        }
        return checked(grid, totalMines, CellBytes.copyOf(tiles));
    }

    /**
     * Makes a view in constant time that reads its tiles from elsewhere, where {@link #of} would copy them.
     *
     * @param tileAt gives the tile of cell {@code y * width + x}, and must give the same answer for ever
     * @throws dev.subsoil.core.InvalidDataException for a size past the limit, or more mines than cells
     */
    public static PlayerView backedBy(int width, int height, int totalMines, IntFunction<Tile> tileAt) {
        return checked(Grid.checked(width, height), totalMines, Objects.requireNonNull(tileAt, "tileAt"));
    }

    private static PlayerView checked(Grid grid, int totalMines, CellBytes codes) {
        return checked(grid, totalMines, index -> Tile.ofCode(codes.get(index)));
    }

    private static PlayerView checked(Grid grid, int totalMines, IntFunction<Tile> tiles) {
        Problems problems = new Problems();
        problems.inRange("totalMines", totalMines, 0, grid.size());
        problems.throwIfAny();
        return new PlayerView(grid, totalMines, tiles);
    }

    /** Returns the number of columns. */
    public int width() {
        return grid.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return grid.height();
    }

    /** Returns the number of mines on the whole board, flagged or not. */
    public int totalMines() {
        return totalMines;
    }

    /**
     * Returns the tile in column {@code x} of row {@code y}, both from zero.
     *
     * @throws IllegalArgumentException if that is outside the board
     */
    public Tile tile(int x, int y) {
        return tiles.apply(grid.index(x, y));
    }

    /** Returns a cell's tile, as {@link #tile(int, int)} does. */
    public Tile tile(Cell cell) {
        return tile(cell.x(), cell.y());
    }

    /** Returns whether a cell is on the board. */
    public boolean contains(Cell cell) {
        return grid.contains(cell.x(), cell.y());
    }

    /**
     * Returns the tiles that differ from an earlier view's, in reading order. A server sends these after each input, and
     * the client passes them to {@link #with}.
     *
     * @throws IllegalArgumentException if the other view has another size
     */
    public List<TileChange> changesSince(PlayerView earlier) {
        if (!grid.equals(earlier.grid)) {
            throw new IllegalArgumentException("earlier: it is " + earlier.grid + ", but this view is " + grid);
        }
        List<TileChange> changes = new ArrayList<>();
        for (int index = 0; index < grid.size(); index++) {
            if (tiles.apply(index) != earlier.tiles.apply(index)) {
                changes.add(new TileChange(grid.cell(index), tiles.apply(index)));
            }
        }
        return Collections.unmodifiableList(changes);
    }

    /**
     * Returns this view with some tiles replaced.
     *
     * @throws IllegalArgumentException if a change is outside the board
     */
    public PlayerView with(List<TileChange> changes) {
        byte[] codes = new byte[grid.size()];
        for (int index = 0; index < codes.length; index++) {
            codes[index] = (byte) tiles.apply(index).ordinal();
        }
        for (TileChange change : changes) {
            codes[grid.index(change.cell())] = (byte) change.tile().ordinal();
        }
        return checked(grid, totalMines, CellBytes.copyOf(codes));
    }

    /** Returns the text that {@link #parse} reads, with a line feed between rows and none at the end. */
    public String toText() {
        return grid.draw(index -> tiles.apply(index).symbol());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerView that
                && grid.equals(that.grid)
                && totalMines == that.totalMines
                && IntStream.range(0, grid.size()).allMatch(index -> tiles.apply(index) == that.tiles.apply(index));
    }

    @Override
    public int hashCode() {
        return 31 * toText().hashCode() + totalMines;
    }

    @Override
    public String toString() {
        return toText();
    }
}
