package dev.subsoil.mines.view;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.mines.internal.grid.CellList;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Outline;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which cells a board has, and which of them touch. It is immutable.
 *
 * <pre>{@code
 * Geometry torus = Geometry.of(16, 16).withTiling(Tiling.HEX).withWrap(true);
 * Geometry ring = Geometry.ofShape(List.of("X...X", "..X..", "X...X"));
 * }</pre>
 *
 * <p>On every board a cell is a column {@code x} and a row {@code y} of a rectangle, from zero at the top left. A
 * <i>hole</i> is a place in that rectangle with no cell: it has no mine and no number, and is nobody's neighbour.
 */
@JsonPropertyOrder({"width", "height", "grid", "wrap", "shape"})
public final class Geometry {
    final Opaque opaque = Opaque.FIELDS;

    private final Outline outline;
    private final Tiling tiling;
    private final boolean wraps;

    private Geometry(Outline outline, Tiling tiling, boolean wraps) {
        this.outline = outline;
        this.tiling = tiling;
        this.wraps = wraps;
        if (wraps) {
            requireRoomToWrap();
        }
    }

    /**
     * Returns the usual board: a whole rectangle of squares that ends at its edges.
     *
     * @throws InvalidDataException for a side below 1, or more than 4,000,000 cells
     */
    public static Geometry of(int width, int height) {
        Problems problems = new Problems();
        Grid.checkSize(width, height, problems);
        problems.throwIfAny();
        return new Geometry(Outline.whole(width, height), Tiling.SQUARE, false);
    }

    /**
     * Returns a board of squares with an outline, given as one string a row: {@code .} is a cell and {@code X} a hole.
     *
     * @throws InvalidDataException for a ragged row, another character, no cell at all, or a size past the limit
     */
    public static Geometry ofShape(List<String> rows) {
        return new Geometry(Outline.parse(rows), Tiling.SQUARE, false);
    }

    @JsonCreator
    static Geometry fromJson(
            @JsonProperty("width") int width,
            @JsonProperty("height") int height,
            @JsonProperty("grid") @Nullable Tiling tiling,
            @JsonProperty("wrap") @Nullable Boolean wraps,
            @JsonProperty("shape") @Nullable List<String> shape) {
        return (shape == null || shape.isEmpty() ? of(width, height) : ofShape(shape))
                .withTiling(tiling == null ? Tiling.SQUARE : tiling)
                .withWrap(Boolean.TRUE.equals(wraps));
    }

    /**
     * Returns this board with cells of another shape.
     *
     * @throws InvalidDataException if it wraps, and {@link #withWrap} refuses its size for such cells
     */
    public Geometry withTiling(Tiling other) {
        return new Geometry(outline, Objects.requireNonNull(other, "tiling"), wraps);
    }

    /**
     * Returns this board with its opposite edges touching, or not.
     *
     * @throws InvalidDataException if it is to wrap and a side is under 3, or it has an odd number of rows of hexagons
     */
    public Geometry withWrap(boolean wrap) {
        return new Geometry(outline, tiling, wrap);
    }

    private void requireRoomToWrap() {
        boolean hex = tiling == Tiling.HEX;
        if (width() < 3 || height() < 3) {
            throw new InvalidDataException(
                    "wrap",
                    "a board of " + width() + " x " + height() + " is too small to wrap, since a cell would touch"
                            + " itself, or another twice; it must be at least 3 x " + (hex ? 4 : 3));
        } else if (hex && height() % 2 == 1) {
            throw new InvalidDataException(
                    "wrap",
                    "a hex board of " + height() + " rows cannot wrap, since its first and last rows would not"
                            + " interlock; it must have an even number, such as " + (height() + 1));
        }
    }

    /** Returns the number of columns. */
    @JsonProperty("width")
    public int width() {
        return outline.width();
    }

    /** Returns the number of rows. */
    @JsonProperty("height")
    public int height() {
        return outline.height();
    }

    /** Returns the shape of the cells. */
    @JsonProperty("grid")
    public Tiling tiling() {
        return tiling;
    }

    /** Returns whether opposite edges touch. */
    @JsonProperty("wrap")
    public boolean wraps() {
        return wraps;
    }

    /** Returns the rows that {@link #ofShape} takes, or none if the board has no hole. */
    @JsonProperty("shape")
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public List<String> shape() {
        return outline.rows();
    }

    /** Returns whether this is a whole rectangle of squares that does not wrap, as other programs' boards are. */
    @JsonIgnore
    public boolean isPlain() {
        return tiling == Tiling.SQUARE && !wraps && outline.holeCount() == 0;
    }

    /** Returns the number of cells, which leaves out the holes. */
    public int cellCount() {
        return width() * height() - outline.holeCount();
    }

    /** Returns whether a place is a cell of the board: inside its rectangle, and no hole. */
    public boolean contains(Cell place) {
        return contains(place.x(), place.y());
    }

    /** Returns whether column {@code x} of row {@code y} is a cell of the board. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width() && y >= 0 && y < height() && !outline.isHole(y * width() + x);
    }

    /** Returns every cell, in reading order. */
    public List<Cell> cells() {
        int[] cells = IntStream.range(0, width() * height())
                .filter(index -> !outline.isHole(index))
                .toArray();
        return new CellList(new Grid(this), cells, cells.length);
    }

    /**
     * Returns the cells that touch one, in reading order. A hole has none.
     *
     * @throws IllegalArgumentException if the cell is outside the rectangle
     */
    public List<Cell> neighbors(Cell cell) {
        Grid grid = new Grid(this);
        int[] around = new int[Grid.MAX_NEIGHBORS];
        return new CellList(grid, around, grid.neighbors(grid.index(cell), around));
    }

    /**
     * Returns the cell that is seen at a place, if any. Beyond the edge of a board that wraps, that is a cell from the
     * other side, so a host can draw a rim that shows how the edges meet.
     */
    public Optional<Cell> resolve(Cell place) {
        Cell cell = wraps ? Cell.of(Math.floorMod(place.x(), width()), Math.floorMod(place.y(), height())) : place;
        return contains(cell) ? Optional.of(cell) : Optional.empty();
    }

    /**
     * Returns where the cells lie when the board is drawn from a top left corner, with cells of some width.
     *
     * @throws IllegalArgumentException unless the width is above zero and every figure is finite
     */
    public Placement placed(double left, double top, double cellWidth) {
        return new Placement(this, left, top, cellWidth);
    }

    /**
     * Returns where the cells lie when the board is drawn as large as an area allows, in its middle.
     *
     * @throws IllegalArgumentException unless the area's sides are above zero and every figure is finite
     */
    public Placement fitted(double left, double top, double areaWidth, double areaHeight) {
        Placement.requireLength("areaWidth", areaWidth);
        Placement.requireLength("areaHeight", areaHeight);
        Placement unit = placed(0, 0, 1);
        double scale = Math.min(areaWidth / unit.width(), areaHeight / unit.height());
        return placed(
                left + (areaWidth - scale * unit.width()) / 2, top + (areaHeight - scale * unit.height()) / 2, scale);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Geometry that
                && tiling == that.tiling
                && wraps == that.wraps
                && outline.equals(that.outline);
    }

    @Override
    public int hashCode() {
        return 4 * outline.hashCode() + (tiling == Tiling.HEX ? 2 : 0) + (wraps ? 1 : 0);
    }

    /** Describes the board, as in {@code 30 x 16} or {@code 9 x 8 hex wrapped with 4 holes}. */
    @Override
    public String toString() {
        int holes = outline.holeCount();
        return width() + " x " + height() + (tiling == Tiling.HEX ? " hex" : "") + (wraps ? " wrapped" : "")
                + (holes == 0 ? "" : " with " + holes + (holes == 1 ? " hole" : " holes"));
    }
}
