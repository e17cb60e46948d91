package dev.subsoil.examples.dig.view;

import dev.subsoil.examples.dig.art.Pen;
import java.awt.Rectangle;

/**
 * Where the field lies in a picture. A field that can be read whole is scaled to fit; a larger one follows a player.
 *
 * @param unit pixels to which the bars at the top and the bottom are sized
 * @param cell pixels along the side of a cell
 * @param left the picture's x of the field's left edge
 * @param top the picture's y of the field's top edge
 * @param stage the part of the picture between the bars
 */
record Camera(double unit, int cell, int left, int top, Rectangle stage) {
    static final double HEADER_UNITS = 1.25;
    static final double FOOTER_UNITS = 0.7;
    static final double UNITS_ACROSS = 17;
    static final double UNITS_DOWN = 12 + HEADER_UNITS + FOOTER_UNITS;

    /** The least part of a unit at which a cell's creature can be told at a glance. */
    private static final double SMALLEST_CELL = 0.7;

    /** A scrolling field shows 20 columns, which is the whole width of the usual deep mine. */
    private static final double SCROLLING_CELL = UNITS_ACROSS / 20;

    /** Players who share a window put up with smaller cells than one alone, sooner than have it split. */
    private static final double SMALLEST_SHARED_CELL = 0.5;

    private static final double SPLIT_CELL = 0.65;

    /** Looks at a field of a size, keeping a point of it, in cells, in sight. */
    static Camera of(int width, int height, int cols, int rows, double focusX, double focusY) {
        Camera whole = ofWhole(width, height, cols, rows);
        return whole.cell + 1 > whole.unit * SMALLEST_CELL
                ? whole
                : aimed(whole.unit, whole.unit * SCROLLING_CELL, whole.stage, cols, rows, focusX, focusY);
    }

    /** Looks at a whole field, however small its cells become. */
    static Camera ofWhole(int width, int height, int cols, int rows) {
        double unit = Math.min(width / UNITS_ACROSS, height / UNITS_DOWN);
        int header = (int) (unit * HEADER_UNITS);
        Rectangle stage = new Rectangle(0, header, width, height - header - (int) (unit * FOOTER_UNITS));
        double fit = Math.min(stage.getWidth() / cols, stage.getHeight() / rows);
        return aimed(unit, Math.min(fit, unit * 1.6), stage, cols, rows, 0, 0);
    }

    boolean canBeShared() {
        return cell + 1 > unit * SMALLEST_SHARED_CELL;
    }

    /** Returns a camera for a part of this one's stage, which keeps a point in sight. */
    Camera part(int width, int height, int cols, int rows, double focusX, double focusY) {
        return aimed(unit, unit * SPLIT_CELL, new Rectangle(0, stage.y, width, height), cols, rows, focusX, focusY);
    }

    private static Camera aimed(
            double unit, double cellPixels, Rectangle stage, int cols, int rows, double focusX, double focusY) {
        int cell = Math.max(2, (int) cellPixels);
        int top = stage.y + Math.min(0, offset(stage.height, rows, cell, focusY));
        return new Camera(unit, cell, offset(stage.width, cols, cell, focusX), top, stage);
    }

    /** Turns a pen of pixels into one whose origin is the centre of cell (0,0). */
    Pen onField(Pen pixels) {
        return pixels.at(x(0), y(0)).scaled((double) cell / Pen.CELL);
    }

    double x(double column) {
        return left + (column + 0.5) * cell;
    }

    double y(double row) {
        return top + (row + 0.5) * cell;
    }

    /** Returns the cells that show in the picture, with those beyond the field's sides and bottom. */
    Rectangle visibleCells() {
        int firstColumn = Math.floorDiv(-left, cell);
        int firstRow = Math.max(0, Math.floorDiv(-top, cell));
        int lastColumn = Math.floorDiv(stage.width - 1 - left, cell);
        int lastRow = Math.floorDiv(stage.y + stage.height - 1 - top, cell);
        return new Rectangle(firstColumn, firstRow, lastColumn - firstColumn + 1, lastRow - firstRow + 1);
    }

    /** Returns whether a thing at a position in cells, or its glow, can be seen. */
    boolean sees(double column, double row) {
        return stage.intersects(x(column - 2), y(row - 2), 4.0 * cell, 4.0 * cell);
    }

    private static int offset(int room, int cells, int cell, double focus) {
        int spare = room - cells * cell;
        return spare >= 0 ? spare / 2 : (int) Math.max(spare, Math.min(0, room / 2.0 - (focus + 0.5) * cell));
    }
}
