package dev.subsoil.examples.mines.art;

import dev.subsoil.mines.view.Tile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;

/** Draws tiles of any size, for every window. */
public final class TilePainter {
    private static final Font BOLD = new Font(Font.SANS_SERIF, Font.BOLD, 12);

    private final Look look;
    private final List<String> digits;

    public TilePainter(Theme theme) {
        this(theme.look(), theme.digitLabels());
    }

    public TilePainter(Look look) {
        this(look, new Theme().digitLabels());
    }

    private TilePainter(Look look, List<String> digits) {
        this.look = look;
        this.digits = digits;
    }

    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics;
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        return g;
    }

    public void paint(Graphics2D g, Tile tile, Spot spot) {
        Rectangle box = spot.box();
        switch (tile) {
            case HOLE -> {}
            case HIDDEN -> covered(g, spot);
            case FLAG -> {
                covered(g, spot);
                flag(g, box);
            }
            case QUESTION -> {
                covered(g, spot);
                text(g, "?", look.flag(), box, 0.65f);
            }
            case WRONG_FLAG -> wrongFlag(g, spot);
            case MINE, TRIGGERED_MINE -> {
                face(g, tile == Tile.MINE ? look.revealed() : look.hit(), spot);
                mine(g, box);
            }
            case ZERO -> face(g, look.revealed(), spot);
            default -> labelled(g, digits.get(tile.number() - 1), look.digitColor(tile.number()), spot);
        }
    }

    public void labelled(Graphics2D g, String label, Color color, Spot spot) {
        face(g, look.revealed(), spot);
        text(g, label, color, spot.box(), 0.65f);
    }

    private void covered(Graphics2D g, Spot spot) {
        switch (look.style()) {
            case ROUNDED -> {
                fill(g, look.covered().darker(), spot);
                fill(g, look.covered(), spot.withoutFoot());
            }
            case FLAT -> face(g, look.covered(), spot);
            case RAISED -> raised(g, look.covered(), spot.box());
        }
    }

    private void wrongFlag(Graphics2D g, Spot spot) {
        face(g, look.wrong(), spot);
        switch (look.style()) {
            case ROUNDED -> {
                flag(g, spot.box());
                cross(g, spot.box(), Theme.DANGER);
            }
            case FLAT -> flag(g, spot.box());
            case RAISED -> cross(g, spot.box(), look.hit());
        }
    }

    /** Draws a tile that lies flat. */
    private void face(Graphics2D g, Color color, Spot spot) {
        if (look.style() == Look.Style.ROUNDED || !spot.isSquare()) {
            fill(g, color, spot);
            return;
        }
        Rectangle box = spot.box();
        g.setColor(
                look.style() == Look.Style.FLAT ? Color.BLACK : look.covered().darker());
        g.fill(box);
        g.setColor(color);
        g.fillRect(box.x + 1, box.y + 1, box.width - 1, box.height - 1);
    }

    /** Draws a slab that is lit from the upper left. */
    public static void raised(Graphics2D g, Color color, Rectangle box) {
        g.setColor(color.darker().darker());
        g.fill(box);
        g.setColor(color.brighter());
        g.fillRect(box.x, box.y, box.width - 2, box.height - 2);
        g.setColor(color);
        g.fillRect(box.x + 2, box.y + 2, box.width - 4, box.height - 4);
    }

    public static void fill(Graphics2D g, Color color, Spot spot) {
        g.setColor(color);
        g.fill(spot.shape(spot.isSquare() ? 0.5 : 0.7));
    }

    static void outline(Graphics2D g, Color color, Spot spot, int growth) {
        g.setColor(color);
        g.setStroke(new BasicStroke(Math.max(2, spot.box().width / 14f)));
        g.draw(spot.shape(2.0 - growth));
    }

    /** Centres text at a fraction of the box's height, or smaller if it would not fit across. */
    public static void text(Graphics2D g, String text, Color color, Rectangle box, float height) {
        g.setFont(BOLD.deriveFont(box.height * height));
        float fit =
                Math.min(1, 0.85f * box.width / Math.max(1, g.getFontMetrics().stringWidth(text)));
        g.setFont(BOLD.deriveFont(box.height * height * fit));
        FontMetrics metrics = g.getFontMetrics();
        g.setColor(color);
        g.drawString(
                text,
                box.x + (box.width + 1 - metrics.stringWidth(text)) / 2f,
                box.y + (box.height + 1 + metrics.getAscent() - metrics.getDescent()) / 2f);
    }

    /** A surveyor's stake with a swallow-tailed ribbon. */
    private void flag(Graphics2D g, Rectangle box) {
        if (look.flagChar() != null) {
            text(g, look.flagChar(), look.flag(), box, 0.65f);
            return;
        }
        Graphics2D unit = unitSquare(g, box, look.flag(), 0.07f);
        unit.draw(new Line2D.Double(-0.14, 0.28, -0.2, -0.3));
        Path2D ribbon = new Path2D.Double();
        ribbon.moveTo(-0.2, -0.3);
        ribbon.lineTo(0.3, -0.3);
        ribbon.lineTo(0.15, -0.15);
        ribbon.lineTo(0.3, 0);
        ribbon.lineTo(-0.17, 0);
        unit.fill(ribbon);
        unit.dispose();
    }

    /** A buried charge from above: a ring with three lugs around its pressure plate. */
    private void mine(Graphics2D g, Rectangle box) {
        if (look.mineChar() != null) {
            text(g, look.mineChar(), look.mine(), box, 0.65f);
            return;
        }
        Graphics2D unit = unitSquare(g, box, look.mine(), 0.11f);
        unit.draw(new Ellipse2D.Double(-0.23, -0.23, 0.46, 0.46));
        unit.fill(new Ellipse2D.Double(-0.1, -0.1, 0.2, 0.2));
        for (int lug = 0; lug < 3; lug++) {
            unit.draw(new Line2D.Double(0, -0.25, 0, -0.33));
            unit.rotate(2 * Math.PI / 3);
        }
        unit.dispose();
    }

    private static void cross(Graphics2D g, Rectangle box, Color color) {
        Graphics2D unit = unitSquare(g, box, color, 0.1f);
        unit.draw(new Line2D.Double(-0.3, -0.3, 0.3, 0.3));
        unit.draw(new Line2D.Double(-0.3, 0.3, 0.3, -0.3));
        unit.dispose();
    }

    /** Returns a pen whose origin is the box's centre, and for which the box is one unit across. */
    private static Graphics2D unitSquare(Graphics2D g, Rectangle box, Color color, float penWidth) {
        Graphics2D unit = (Graphics2D) g.create();
        int side = Math.min(box.width, box.height);
        unit.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        unit.translate(box.getCenterX() + 0.5, box.getCenterY() + 0.5);
        unit.scale(side, side);
        unit.setColor(color);
        unit.setStroke(new BasicStroke(penWidth, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        return unit;
    }
}
