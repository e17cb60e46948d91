package dev.subsoil.examples.mines.art;

import dev.subsoil.core.Cell;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;

/** Fits a board into an area of the window. One too large to fit shows a part, which can be scrolled. */
public final class Viewport {
    private static final int SMALLEST_TILE = 18;

    private final int width;
    private final int height;

    /** The cells in sight. */
    private final Rectangle shown = new Rectangle();

    private int tile = SMALLEST_TILE;
    private int left;
    private int top;

    public Viewport(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public void fit(Rectangle area) {
        tile = Math.max(SMALLEST_TILE, Math.min(area.width / width, area.height / height));
        shown.setSize(clamp(area.width / tile, 1, width), clamp(area.height / tile, 1, height));
        left = area.x + (area.width - shown.width * tile) / 2;
        top = area.y + (area.height - shown.height * tile) / 2;
        scroll(0, 0);
    }

    public void scroll(int columns, int rows) {
        shown.setLocation(
                clamp(shown.x + columns, 0, width - shown.width), clamp(shown.y + rows, 0, height - shown.height));
    }

    /** Scrolls down, or with Shift across. */
    public void scroll(MouseWheelEvent wheel) {
        int cells = 3 * wheel.getWheelRotation();
        scroll(wheel.isShiftDown() ? cells : 0, wheel.isShiftDown() ? 0 : cells);
    }

    public void bringIntoSight(Cell cell) {
        scroll(
                cell.x() - clamp(cell.x(), shown.x, shown.x + shown.width - 1),
                cell.y() - clamp(cell.y(), shown.y, shown.y + shown.height - 1));
    }

    public Rectangle shown() {
        return new Rectangle(shown);
    }

    public Rectangle box(int x, int y) {
        return new Rectangle(left + (x - shown.x) * tile, top + (y - shown.y) * tile, tile, tile);
    }

    public Optional<Cell> cellAt(Point pixel) {
        Cell cell =
                Cell.of(shown.x + Math.floorDiv(pixel.x - left, tile), shown.y + Math.floorDiv(pixel.y - top, tile));
        return Optional.of(cell).filter(this::shows);
    }

    public boolean shows(Cell cell) {
        return shown.contains(cell.x(), cell.y());
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }
}
