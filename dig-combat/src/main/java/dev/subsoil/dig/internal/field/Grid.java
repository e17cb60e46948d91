package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What digging cannot change in a field: its size, its grain, and where sky and bedrock are. It is immutable. */
public final class Grid {
    /** In the order of their bits in a mask of exits. */
    public static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private static final Direction[] BY_BIT = Direction.values();

    public final int cols;
    public final int rows;
    /** Sub-cells along the side of a cell. */
    public final int grain;
    /** Sub-cells of wall that a tunnel leaves on each side, within its cell. */
    public final int margin;

    /** The cells that were bedrock until something opened them, in the order of their opening. */
    public final List<Integer> opened;

    /** This grid before any bedrock was opened. */
    final Grid original;

    /** Dividing is slow, so it multiplies by these reciprocals, which is exact for every cell and sub-cell. */
    private final long perCols;

    private final long perGrain;
    private final Terrain[] terrain;
    private final byte[] exits;

    /** It stays set once all bedrock has been opened. */
    final boolean hadBedrock;

    public Grid(int cols, int rows, int grain, double tunnelWidth, Terrain[] terrain) {
        this.cols = cols;
        this.rows = rows;
        this.grain = grain;
        this.perCols = reciprocal(cols);
        this.perGrain = reciprocal(grain);
        this.margin = (int) Math.max(1, Math.min(Math.round(grain * (1 - tunnelWidth) / 2), (grain - 1) / 2));
        this.opened = List.of();
        this.original = this;
        this.terrain = terrain;
        this.hadBedrock = Arrays.asList(terrain).contains(Terrain.BEDROCK);
        this.exits = new byte[terrain.length];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                findExits(col, row);
            }
        }
    }

    /** Makes a grid in which some cells of another's bedrock are earth. */
    Grid(Grid closed, List<Integer> cells) {
        cols = closed.cols;
        rows = closed.rows;
        grain = closed.grain;
        perCols = closed.perCols;
        perGrain = closed.perGrain;
        margin = closed.margin;
        original = closed.original;
        hadBedrock = closed.hadBedrock;
        terrain = closed.terrain.clone();
        exits = closed.exits.clone();
        opened = new ArrayList<>(closed.opened);
        for (int cell : cells) {
            opened.add(cell);
            terrain[cell] = Terrain.EARTH;
            findExits(col(cell), row(cell));
            for (Direction way : DIRECTIONS) {
                if (canLeave(cell, way)) {
                    findExits(col(cell) + way.dx(), row(cell) + way.dy());
                }
            }
        }
    }

    private void findExits(int col, int row) {
        int cell = cell(col, row);
        int ways = (row > 0 && !isBedrock(cell - cols) ? bit(Direction.UP) : 0)
                | (row < rows - 1 && !isBedrock(cell + cols) ? bit(Direction.DOWN) : 0)
                | (col > 0 && !isBedrock(cell - 1) ? bit(Direction.LEFT) : 0)
                | (col < cols - 1 && !isBedrock(cell + 1) ? bit(Direction.RIGHT) : 0);
        exits[cell] = (byte) (isBedrock(cell) ? 0 : ways);
    }

    public static int bit(Direction way) {
        return 1 << way.ordinal();
    }

    /** Returns the direction of the lowest bit of a mask. */
    public static Direction firstOf(int ways) {
        return BY_BIT[Integer.numberOfTrailingZeros(ways)];
    }

    /** Turns left into right, and right into left, if a mask has both. */
    public static Direction mirrorIfTied(Direction way, int ways) {
        return way.isHorizontal() && (ways & bit(way.opposite())) != 0 ? way.opposite() : way;
    }

    public int size() {
        return terrain.length;
    }

    public boolean contains(int col, int row) {
        return col >= 0 && col < cols && row >= 0 && row < rows;
    }

    public int cell(int col, int row) {
        return row * cols + col;
    }

    public int cell(Cell at) {
        return cell(at.x(), at.y());
    }

    /** Returns the cell that a body is in, or the last one that it was in if it has walked off the side. */
    public int cell(Body body) {
        return cell(Math.max(0, Math.min(body.col(), cols - 1)), body.row());
    }

    /** Returns the cell whose centre is a distance ahead of a body. */
    public int cellAhead(Body body, int distance) {
        return cell((body.x + body.direction.dx() * distance) / CELL, (body.y + body.direction.dy() * distance) / CELL);
    }

    public int col(int cell) {
        return cell - row(cell) * cols;
    }

    public int row(int cell) {
        return (int) ((cell * perCols) >>> 32);
    }

    /** Returns the column or the row of a sub-cell that is not before the first. */
    int placeOf(int subCell) {
        return (int) ((subCell * perGrain) >>> 32);
    }

    private static long reciprocal(int divisor) {
        return (1L << 32) / divisor + 1;
    }

    public Cell at(int cell) {
        return Cell.of(col(cell), row(cell));
    }

    public int next(int cell, Direction way) {
        return cell + way.dx() + way.dy() * cols;
    }

    /** Returns the number of moves between two cells if nothing is in the way. */
    public int moves(int from, int to) {
        return Math.abs(col(from) - col(to)) + Math.abs(row(from) - row(to));
    }

    /** Returns the terrain as the map drew it. */
    public Terrain drawn(int cell) {
        return terrain[cell];
    }

    public boolean isBedrock(int cell) {
        return terrain[cell] == Terrain.BEDROCK;
    }

    /** Returns the ways out of a cell that neither bedrock nor the edge bars. */
    public int exits(int cell) {
        return exits[cell];
    }

    public boolean canLeave(int cell, Direction way) {
        return (exits[cell] & bit(way)) != 0;
    }

    /** Returns the distance from a body's centre to the bedrock or the edge that it faces, up to a limit. */
    public int distanceToBedrock(Body body, int limit) {
        int cell = cell(body);
        int toCentre =
                (col(cell) * CELL - body.x) * body.direction.dx() + (row(cell) * CELL - body.y) * body.direction.dy();
        int distance = toCentre + Units.HALF_CELL;
        for (; distance < limit && canLeave(cell, body.direction); cell = next(cell, body.direction)) {
            distance += CELL;
        }
        return Math.max(0, Math.min(distance, limit));
    }
}
