package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Terrain;
import java.util.List;

/** What never changes in a round's field: its size, its grain, and where sky and bedrock are. */
public final class Ground {
    /** In the order of their bits in a mask of exits. */
    public static final List<Direction> DIRECTIONS = List.of(Direction.values());

    public final int cols;
    public final int rows;
    /** Sub-cells along the side of a cell. */
    public final int grain;
    /** Sub-cells of wall that a tunnel leaves on each side, within its cell. */
    public final int margin;

    private final Terrain[] terrain;
    private final byte[] exits;

    public Ground(int cols, int rows, int grain, double tunnelWidth, Terrain[] terrain) {
        this.cols = cols;
        this.rows = rows;
        this.grain = grain;
        this.margin = (int) Math.max(1, Math.min(Math.round(grain * (1 - tunnelWidth) / 2), (grain - 1) / 2));
        this.terrain = terrain;
        this.exits = new byte[terrain.length];
        for (int cell = 0; cell < terrain.length; cell++) {
            for (Direction way : DIRECTIONS) {
                if (!isBedrock(cell)
                        && contains(col(cell) + way.dx(), row(cell) + way.dy())
                        && !isBedrock(next(cell, way))) {
                    exits[cell] = (byte) (exits[cell] | bit(way));
                }
            }
        }
    }

    public static int bit(Direction way) {
        return 1 << way.ordinal();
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

    /** Returns the cell whose centre a body is heading for. */
    public int cellAhead(Body body) {
        int distance = body.toNextCentre();
        return cell((body.x + body.direction.dx() * distance) / CELL, (body.y + body.direction.dy() * distance) / CELL);
    }

    public int col(int cell) {
        return cell % cols;
    }

    public int row(int cell) {
        return cell / cols;
    }

    public Cell at(int cell) {
        return Cell.of(col(cell), row(cell));
    }

    public int next(int cell, Direction way) {
        return cell + way.dx() + way.dy() * cols;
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
