package dev.subsoil.mines.view;

import dev.subsoil.core.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Where a board's cells lie on a screen, in the host's own units, with {@code y} growing downward. It is immutable, and
 * comes from {@link Geometry#placed} or {@link Geometry#fitted}.
 *
 * <p>The pattern of cells goes on past the board, so a <i>place</i> may be any column and row, negative ones included.
 */
public final class Placement {
    /**
     * A point on the screen.
     *
     * @param x how far right
     * @param y how far down
     */
    public record Point(double x, double y) {}

    /** From a hexagon's centre to a corner, in cell widths. */
    private static final double HEX_RADIUS = 1 / Math.sqrt(3);

    private final Geometry geometry;
    private final boolean hex;
    private final double left;
    private final double top;
    private final double cellWidth;
    private final double halfHeight;
    private final double rowStep;

    Placement(Geometry geometry, double left, double top, double cellWidth) {
        requireLength("cellWidth", cellWidth);
        if (!Double.isFinite(left) || !Double.isFinite(top)) {
            throw new IllegalArgumentException("left and top: (" + left + "," + top + ") must be finite");
        }
        this.geometry = geometry;
        this.hex = geometry.tiling() == Tiling.HEX;
        this.left = left;
        this.top = top;
        this.cellWidth = cellWidth;
        this.halfHeight = (hex ? HEX_RADIUS : 0.5) * cellWidth;
        this.rowStep = hex ? 1.5 * halfHeight : cellWidth;
    }

    static void requireLength(String name, double length) {
        if (!Double.isFinite(length) || length <= 0) {
            throw new IllegalArgumentException(
                    name + ": " + length + " is out of range; it must be above 0 and finite");
        }
    }

    /** Returns the width of one cell, which is also the distance between two centres in a row. */
    public double cellWidth() {
        return cellWidth;
    }

    /** Returns the width of the whole board. */
    public double width() {
        return (geometry.width() + (geometry.height() > 1 ? indent(1) : 0)) * cellWidth;
    }

    /** Returns the height of the whole board. */
    public double height() {
        return (geometry.height() - 1) * rowStep + 2 * halfHeight;
    }

    /** Returns the middle of a place. */
    public Point center(Cell place) {
        return new Point(
                left + (place.x() + 0.5 + indent(place.y())) * cellWidth, top + halfHeight + place.y() * rowStep);
    }

    /** Returns the four or six corners of a place, clockwise from the top left one. */
    public List<Point> outline(Cell place) {
        Point middle = center(place);
        double side = hex ? halfHeight / 2 : halfHeight;
        Point topLeft = new Point(middle.x - cellWidth / 2, middle.y - side);
        Point bottomRight = new Point(middle.x + cellWidth / 2, middle.y + side);
        Point topRight = new Point(bottomRight.x, topLeft.y);
        Point bottomLeft = new Point(topLeft.x, bottomRight.y);
        if (!hex) {
            return List.of(topLeft, topRight, bottomRight, bottomLeft);
        }
        Point peak = new Point(middle.x, middle.y - halfHeight);
        Point foot = new Point(middle.x, middle.y + halfHeight);
        return List.of(topLeft, peak, topRight, bottomRight, foot, bottomLeft);
    }

    /** Returns the cell under a point; or nothing over a hole, or beyond the board's edge. */
    public Optional<Cell> cellAt(double x, double y) {
        return Optional.of(placeAt(x, y)).filter(geometry::contains);
    }

    /** Returns the place under any point. {@link Geometry#resolve} turns one in a wrapped board's rim into its cell. */
    public Cell placeAt(double x, double y) {
        int row = (int) Math.floor((y - top) / rowStep);
        Cell place = inRow(row, x);
        if (!hex) {
            return place;
        }
        // The top of a row's band is shared with the row above, and a hexagon is all that is nearest to its centre.
        Cell above = inRow(row - 1, x);
        return squaredDistance(above, x, y) < squaredDistance(place, x, y) ? above : place;
    }

    private Cell inRow(int row, double x) {
        return Cell.of((int) Math.floor((x - left) / cellWidth - indent(row)), row);
    }

    private double squaredDistance(Cell place, double x, double y) {
        Point middle = center(place);
        return (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y);
    }

    private double indent(int row) {
        return hex && row % 2 != 0 ? 0.5 : 0;
    }
}
