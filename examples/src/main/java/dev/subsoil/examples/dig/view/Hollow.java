package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.field.Excavation;
import java.util.BitSet;

/** The dug sub-cells in and around one cell, smoothed into a shape with round corners. */
final class Hollow {
    private static final int MARGIN = 4;

    private final int subdivisions;
    private final int side;
    private final BitSet dug = new BitSet();

    Hollow(Excavation field, Cell cell) {
        subdivisions = field.subdivisions();
        side = subdivisions + 2 * MARGIN;
        boolean inField = cell.x() >= 0 && cell.x() < field.cols() && cell.y() < field.rows();
        for (int y = 0; inField && y < side; y++) {
            for (int x = 0; x < side; x++) {
                int subX = cell.x() * subdivisions + x - MARGIN;
                int subY = cell.y() * subdivisions + y - MARGIN;
                dug.set(y * side + x, field.isDug(clamp(subX, field.cols()), clamp(subY, field.rows())));
            }
        }
    }

    boolean isEmpty() {
        return dug.isEmpty();
    }

    boolean hasShapeOf(Hollow other) {
        return dug.equals(other.dug);
    }

    /** Returns how open a point is, from 0 in earth to 1 in a tunnel. The cell reaches from 0 to 1 each way. */
    double at(double x, double y) {
        double subX = x * subdivisions + MARGIN;
        double subY = y * subdivisions + MARGIN;
        int col = Math.max(1, Math.min(side - 2, (int) subX));
        int row = Math.max(1, Math.min(side - 2, (int) subY));
        double across = subX - col;
        return spline(row(col, row - 1, across), row(col, row, across), row(col, row + 1, across), subY - row);
    }

    /** Returns the cells in a sub-cell's side. */
    double grain() {
        return 1.0 / subdivisions;
    }

    private double row(int col, int row, double across) {
        int index = row * side + col;
        return spline(dug.get(index - 1) ? 1 : 0, dug.get(index) ? 1 : 0, dug.get(index + 1) ? 1 : 0, across);
    }

    /** A quadratic B-spline, which is the smoothest that keeps a wall of a single sub-cell. */
    private static double spline(double before, double here, double after, double t) {
        return here + (before - here) * (1 - t) * (1 - t) / 2 + (after - here) * t * t / 2;
    }

    private int clamp(int sub, int cells) {
        return Math.max(0, Math.min(cells * subdivisions - 1, sub));
    }
}
