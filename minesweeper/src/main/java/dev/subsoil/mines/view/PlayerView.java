package dev.subsoil.mines.view;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.CodedCells;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.internal.json.ViewJson;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a player sees of a board: its size, the mine total and a {@link Tile} for each cell. It holds no layout and
 * no seed, so it is safe to hand to a bot or to send to a client. It is immutable, and reading it allocates nothing.
 */
@ViaJackson2
@JsonSerialize(using = ViewJson.Writer.class)
@JsonDeserialize(using = ViewJson.Reader.class)
public final class PlayerView {
    private static final String SYMBOLS =
            Arrays.stream(Tile.values()).map(tile -> "" + tile.symbol()).collect(Collectors.joining());

    private final Grid grid;
    private final int totalMines;
    private final CellBytes tiles;

    private PlayerView(Grid grid, int totalMines, CellBytes tiles) {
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
        if (tileAt instanceof CodedCells<Tile> board && board.grid().equals(grid)) {
            return checked(grid, totalMines, board.codes()); // A board's own tiles never change, so they can be shared.
        }
        byte[] tiles = new byte[grid.size()];
        for (int index = 0; index < tiles.length; index++) {
            tiles[index] = (byte) tileAt.apply(grid.cell(index)).ordinal();
        }
        return checked(grid, totalMines, CellBytes.copyOf(tiles));
    }

    private static PlayerView checked(Grid grid, int totalMines, CellBytes tiles) {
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
        return Tile.ofCode(tiles.get(grid.index(x, y)));
    }

    /** Returns a cell's tile, as {@link #tile(int, int)} does. */
    public Tile tile(Cell cell) {
        return tile(cell.x(), cell.y());
    }

    /** Returns whether a cell is on the board. */
    public boolean contains(Cell cell) {
        return grid.contains(cell.x(), cell.y());
    }

    /** Returns the text that {@link #parse} reads, with a line feed between rows and none at the end. */
    public String toText() {
        return grid.draw(index -> SYMBOLS.charAt(tiles.get(index)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerView that
                && grid.equals(that.grid)
                && totalMines == that.totalMines
                && tiles.equals(that.tiles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(grid, totalMines, tiles);
    }

    @Override
    public String toString() {
        return toText();
    }
}
