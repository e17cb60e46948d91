package dev.subsoil.examples.mines.art;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.Placement;
import dev.subsoil.mines.view.Tiling;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Fits a board into an area of the window. One too large to fit shows a part, which can be scrolled. One that wraps has a
 * rim of the cells from its other side, so a cell can be seen at several <i>places</i>.
 */
public final class Viewport {
    private static final int SMALLEST_TILE = 18;

    private final Geometry geometry;
    private final boolean hex;

    /** Every place, the rim included. */
    private final Rectangle all;

    /** The places in sight. */
    private final Rectangle shown;

    // In cell widths.
    private final double rowStep;
    private final double rowOverlap;
    private final double indent;

    private Rectangle area = new Rectangle();
    private int tile = SMALLEST_TILE;
    private Placement placement;

    public Viewport(Geometry geometry) {
        this.geometry = geometry;
        this.hex = geometry.tiling() == Tiling.HEX;
        this.all = new Rectangle(geometry.width(), geometry.height());
        if (geometry.wraps()) {
            all.grow(1, 1);
        }
        this.shown = new Rectangle(all);
        this.placement = geometry.placed(0, 0, 1);
        Placement.Point first = placement.center(Cell.of(0, 0));
        Placement.Point below = placement.center(Cell.of(0, 1));
        this.rowStep = below.y() - first.y();
        this.rowOverlap = 2 * first.y() - rowStep;
        this.indent = below.x() - first.x();
    }

    /** Returns the room that the whole board takes with tiles of some width. */
    public Dimension sizeWith(int tileWidth) {
        return new Dimension(
                (int) Math.ceil(tileWidth * across(all.width)), (int) Math.ceil(tileWidth * down(all.height)));
    }

    private double across(int columns) {
        return columns + indent;
    }

    private double down(int rows) {
        return rows * rowStep + rowOverlap;
    }

    public void fit(Rectangle room) {
        area = room;
        tile = Math.max(SMALLEST_TILE, (int) Math.min(room.width / across(all.width), room.height / down(all.height)));
        shown.setSize(
                clamp((int) ((double) room.width / tile - indent), 1, all.width),
                clamp((int) (((double) room.height / tile - rowOverlap) / rowStep + 1e-9), 1, all.height));
        scroll(0, 0);
    }

    private void scroll(int columns, int rows) {
        shown.setLocation(
                clamp(shown.x + columns, all.x, all.x + all.width - shown.width),
                clamp(shown.y + rows, all.y, all.y + all.height - shown.height));
        int left = area.x + (int) (area.width - tile * across(shown.width)) / 2;
        int top = area.y + (int) (area.height - tile * down(shown.height)) / 2;
        placement = geometry.placed(left - (double) shown.x * tile, top - shown.y * rowStep * tile, tile);
    }

    /** Scrolls down, or with Shift across. */
    public void scroll(MouseWheelEvent wheel) {
        int cells = 3 * wheel.getWheelRotation();
        scroll(wheel.isShiftDown() ? cells : 0, wheel.isShiftDown() ? 0 : cells);
    }

    /** Shows a cell, and as many around it as there is room for. */
    public void bringIntoSight(Cell cell, int reach) {
        for (int offset : new int[] {reach, -reach, 0}) {
            int x = cell.x() + offset;
            int y = cell.y() + offset;
            scroll(x - clamp(x, shown.x, shown.x + shown.width - 1), y - clamp(y, shown.y, shown.y + shown.height - 1));
        }
    }

    Geometry geometry() {
        return geometry;
    }

    Placement placement() {
        return placement;
    }

    Rectangle shown() {
        return new Rectangle(shown);
    }

    /** Returns the pixels that the places in sight cover. */
    public Rectangle bounds() {
        Placement.Point first = placement.center(Cell.of(shown.x, shown.y));
        double left = placement.center(Cell.of(shown.x, 0)).x() - tile / 2.0;
        return new Rectangle(
                (int) left, (int) (first.y() - tile * down(1) / 2), (int) (tile * across(shown.width)), (int)
                        (tile * down(shown.height)));
    }

    List<Cell> places() {
        List<Cell> places = new ArrayList<>();
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            for (int x = shown.x; x < shown.x + shown.width; x++) {
                places.add(Cell.of(x, y));
            }
        }
        return places;
    }

    boolean isRim(Cell place) {
        return place.x() < 0 || place.y() < 0 || place.x() >= geometry.width() || place.y() >= geometry.height();
    }

    public Spot spot(Cell place) {
        Placement.Point middle = placement.center(place);
        int side = hex ? tile * 7 / 8 : tile;
        Rectangle box = new Rectangle(
                (int) Math.round(middle.x() - side / 2.0), (int) Math.round(middle.y() - side / 2.0), side, side);
        return new Spot(box, hex ? placement.outline(place) : List.of());
    }

    /** Returns each spot in sight at which a cell is drawn. */
    public List<Spot> spotsOf(Cell cell) {
        List<Spot> spots = new ArrayList<>();
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                Cell place = Cell.of(cell.x() + across * geometry.width(), cell.y() + down * geometry.height());
                if (shown.contains(place.x(), place.y())) {
                    spots.add(spot(place));
                }
            }
        }
        return spots;
    }

    /** Returns the cell under a pixel. One in the rim is the cell that it shows. */
    public Optional<Cell> cellAt(Point pixel) {
        Cell place = placement.placeAt(pixel.x, pixel.y);
        return shown.contains(place.x(), place.y()) ? geometry.resolve(place) : Optional.empty();
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
