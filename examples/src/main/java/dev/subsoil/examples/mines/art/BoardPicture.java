package dev.subsoil.examples.mines.art;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.view.Placement;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a board of any grid through a viewport, for every window that shows one. */
public final class BoardPicture {
    public static final Color CLUE = new Color(0x2F7BE0);

    private static final Color PRESSED = new Color(255, 255, 255, 70);
    private static final Color RIM_SHADE = new Color((Theme.BACKGROUND.getRGB() & 0xFFFFFF) | 0x78000000, true);
    private static final int RULER = 18;

    private final Viewport viewport;
    private final TilePainter tiles;

    public BoardPicture(Viewport viewport, Theme theme) {
        this.viewport = viewport;
        this.tiles = new TilePainter(theme);
    }

    /** Returns a won board's view with a flag on each mine. */
    public static PlayerView flagged(PlayerView view) {
        return PlayerView.of(
                view.geometry(), view.totalMines(), cell -> view.tile(cell).isCovered() ? Tile.FLAG : view.tile(cell));
    }

    /** Draws the tiles and their rulers. A rim is shaded, and a line runs where the edges meet. */
    public void paint(Graphics2D g, PlayerView view, @Nullable Probabilities odds, Collection<Cell> pressed) {
        List<Cell> places = viewport.places();
        for (Cell place : places) {
            viewport.geometry().resolve(place).ifPresent(cell -> {
                Spot spot = viewport.spot(place);
                Tile tile = view.tile(cell);
                tiles.paint(g, tile, spot);
                if (odds != null && tile.isCovered() && tile != Tile.FLAG) {
                    paintRisk(g, odds.at(cell.x(), cell.y()), spot);
                } else if (tile == Tile.HIDDEN && pressed.contains(cell)) {
                    TilePainter.fill(g, PRESSED, spot);
                }
                if (viewport.isRim(place)) {
                    TilePainter.fill(g, RIM_SHADE, spot);
                }
            });
        }
        places.stream().filter(viewport::isRim).forEach(place -> paintSeam(g, place));
        paintRulers(g);
    }

    /** Outlines a cell wherever it is in sight, some pixels further out than usual. */
    public void outline(Graphics2D g, Color color, Cell cell, int growth) {
        viewport.spotsOf(cell).forEach(spot -> TilePainter.outline(g, color, spot, growth));
    }

    private static void paintRisk(Graphics2D g, double risk, Spot spot) {
        boolean certain = risk == 0 || risk == 1;
        TilePainter.fill(
                g, Color.getHSBColor((float) (0.4 * (1 - Math.sqrt(risk))), 0.7f, certain ? 0.7f : 0.42f), spot);
        // Only a certainty reads 0 or 100.
        long percent = certain ? Math.round(100 * risk) : Math.max(1, Math.min(99, Math.round(100 * risk)));
        TilePainter.text(g, Long.toString(percent), Color.WHITE, spot.box(), 0.4f);
    }

    /** Draws those sides of a place in the rim that have the board itself on their other side. */
    private void paintSeam(Graphics2D g, Cell place) {
        Placement placement = viewport.placement();
        Placement.Point middle = placement.center(place);
        List<Placement.Point> corners = placement.outline(place);
        g.setColor(Theme.ACCENT);
        g.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int side = 0; side < corners.size(); side++) {
            Placement.Point from = corners.get(side);
            Placement.Point to = corners.get((side + 1) % corners.size());
            if (!viewport.isRim(placement.placeAt(from.x() + to.x() - middle.x(), from.y() + to.y() - middle.y()))) {
                g.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
            }
        }
    }

    /** Hints name cells by these numbers. A column's stands over its cells in the even rows. */
    private void paintRulers(Graphics2D g) {
        Rectangle shown = viewport.shown();
        Rectangle bounds = viewport.bounds();
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            Rectangle box = viewport.spot(Cell.of(x, 0)).box();
            Rectangle above = new Rectangle(box.x, bounds.y - RULER, box.width, RULER);
            TilePainter.text(g, "" + Math.floorMod(x, viewport.geometry().width()), Theme.FAINT_TEXT, above, 0.55f);
        }
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            int middle = (int) viewport.placement().center(Cell.of(0, y)).y();
            Rectangle beside =
                    new Rectangle(bounds.x - BoardFrame.MARGIN, middle - RULER / 2, BoardFrame.MARGIN, RULER);
            TilePainter.text(g, "" + Math.floorMod(y, viewport.geometry().height()), Theme.FAINT_TEXT, beside, 0.55f);
        }
    }
}
