package dev.subsoil.mines.view;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.StoredTiles;
import dev.subsoil.mines.internal.grid.TextGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a player sees of a board: its {@link Geometry}, the mine total and a {@link Tile} for each cell. It holds no layout and
 * no seed, so it is safe to hand to a bot or to send to a client. It is immutable, and reading it allocates nothing.
 */
@ViaJackson2
@JsonSerialize(using = ViewMapping.Writer.class)
@JsonDeserialize(using = ViewMapping.Reader.class)
public final class PlayerView {
    private static final String SYMBOLS =
            Arrays.stream(Tile.values()).map(tile -> "" + tile.symbol()).collect(Collectors.joining());

    final Opaque opaque = Opaque.FIELDS;

    private final Grid grid;
    private final int totalMines;
    private final StoredTiles tiles;

    private PlayerView(StoredTiles tiles, int totalMines) {
        this.grid = tiles.grid();
        this.totalMines = totalMines;
        this.tiles = tiles;
        if (totalMines < 0 || totalMines > grid.cellCount()) {
            Problems problems = new Problems();
            problems.inRange("totalMines", totalMines, 0, grid.cellCount());
            problems.throwIfAny();
        }
    }

    /**
     * Reads a position of squares with one line a row and one {@linkplain Tile#symbol symbol} a cell: a digit, {@code ?}
     * for hidden, {@code F} for a flag or {@code -} for a hole. Any line ends, blank lines and spaces around rows are
     * forgiven. Whether any layout fits the numbers is for the solver to say.
     *
     * @param totalMines the mines on the whole board, flagged ones included
     * @throws InvalidDataException for a ragged row, an unknown character, or more mines than cells
     */
    public static PlayerView parse(String text, int totalMines) {
        TextGrid rows = TextGrid.parse(text, "position", SYMBOLS, "0 to 8, ? for a hidden cell and F for a flag");
        Grid grid = rows.grid();
        IntPredicate isHole = index -> rows.code(index) == Tile.HOLE.ordinal();
        if (IntStream.range(0, grid.size()).anyMatch(isHole)) {
            String shape = grid.draw(index -> isHole.test(index) ? 'X' : '.');
            grid = new Grid(Geometry.ofShape(Arrays.asList(shape.split("\n"))));
        }
        return new PlayerView(new StoredTiles(grid, rows.codes()), totalMines);
    }

    /**
     * Reads a position on any board, as {@link #parse(String, int)} does. Rows of hexagons may be indented, with a space
     * between their cells.
     *
     * @throws InvalidDataException as that does, and if the text has another size or other holes than the geometry
     */
    public static PlayerView parse(Geometry geometry, String text, int totalMines) {
        PlayerView flat = parse(text, totalMines);
        if (!flat.geometry().equals(geometry.withWrap(false).withTiling(Tiling.SQUARE))) {
            throw new InvalidDataException(
                    "position",
                    "its rows make " + flat.grid + ", but the board is " + geometry
                            + "; it must have that size, and - on just the board's holes");
        }
        return new PlayerView(new StoredTiles(new Grid(geometry), flat.tiles.codes()), totalMines);
    }

    /**
     * Makes the view of a plain board that is kept elsewhere, asking for each tile once, in reading order.
     *
     * @throws InvalidDataException for a size past the limit, or more mines than cells
     */
    public static PlayerView of(int width, int height, int totalMines, Function<Cell, Tile> tileAt) {
        return of(Geometry.of(width, height), totalMines, tileAt);
    }

    /**
     * Makes the view of any board that is kept elsewhere, asking for each cell's tile once, in reading order. It does not
     * ask about holes.
     *
     * @throws InvalidDataException for more mines than cells
     * @throws IllegalArgumentException if it is given {@link Tile#HOLE} for a cell
     */
    public static PlayerView of(Geometry geometry, int totalMines, Function<Cell, Tile> tileAt) {
        if (tileAt instanceof StoredTiles stored) {
            return new PlayerView(stored, totalMines);
        }
        Grid grid = new Grid(geometry);
        byte[] codes = new byte[grid.size()];
        for (int index = 0; index < codes.length; index++) {
            codes[index] = code(grid, index, grid.isHole(index) ? Tile.HOLE : tileAt.apply(grid.cell(index)));
        }
        return new PlayerView(new StoredTiles(grid, CellBytes.copyOf(codes)), totalMines);
    }

    private static byte code(Grid grid, int index, Tile tile) {
        if (grid.isHole(index) != (tile == Tile.HOLE)) {
            throw new IllegalArgumentException("tile: " + grid.cell(index) + " cannot show " + Words.of(tile)
                    + ", since it is " + (grid.isHole(index) ? "a hole" : "a cell") + " of the board");
        }
        return (byte) tile.ordinal();
    }

    /** Returns which cells the board has, which of them touch, and where they lie on a screen. */
    public Geometry geometry() {
        return grid.geometry();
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
     * Returns the tile in column {@code x} of row {@code y}, both from zero. A hole shows {@link Tile#HOLE}.
     *
     * @throws IllegalArgumentException if that is outside the board's rectangle
     */
    public Tile tile(int x, int y) {
        return tiles.at(grid.index(x, y));
    }

    /** Returns a cell's tile, as {@link #tile(int, int)} does. */
    public Tile tile(Cell cell) {
        return tile(cell.x(), cell.y());
    }

    /** Returns whether a place is a cell of the board, which a hole is not. */
    public boolean contains(Cell cell) {
        return geometry().contains(cell);
    }

    /**
     * Returns the tiles that differ from an earlier view's, in reading order. A server sends these after each input, and
     * the client passes them to {@link #with}.
     *
     * @throws IllegalArgumentException if the other view has another geometry
     */
    public List<TileChange> changesSince(PlayerView earlier) {
        if (!grid.equals(earlier.grid)) {
            throw new IllegalArgumentException("earlier: it is " + earlier.grid + ", but this view is " + grid);
        }
        List<TileChange> changes = new ArrayList<>();
        for (int index = 0; index < grid.size(); index++) {
            if (tiles.at(index) != earlier.tiles.at(index)) {
                changes.add(new TileChange(grid.cell(index), tiles.at(index)));
            }
        }
        return Collections.unmodifiableList(changes);
    }

    /**
     * Returns this view with some tiles replaced.
     *
     * @throws IllegalArgumentException if a change is outside the board, or would make or fill a hole
     */
    public PlayerView with(List<TileChange> changes) {
        CellBytes.Editor codes = tiles.codes().edit();
        for (TileChange change : changes) {
            int index = grid.index(change.cell());
            codes.set(index, code(grid, index, change.tile()));
        }
        return new PlayerView(new StoredTiles(grid, codes.finish()), totalMines);
    }

    /** Returns the text that {@link #parse} reads, with a line feed between rows and none at the end. */
    public String toText() {
        return grid.draw(index -> tiles.at(index).symbol());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerView that && totalMines == that.totalMines && tiles.equals(that.tiles);
    }

    @Override
    public int hashCode() {
        return 31 * tiles.hashCode() + totalMines;
    }

    @Override
    public String toString() {
        return toText();
    }
}
