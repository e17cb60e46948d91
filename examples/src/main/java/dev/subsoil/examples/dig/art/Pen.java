package dev.subsoil.examples.dig.art;

import dev.subsoil.core.Direction;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Draws on a {@link Picture}. Moving, turning or fading a pen gives a new one, and leaves this one as it is. */
public final class Pen {
    /** Units along the side of a cell. */
    public static final int CELL = 100;

    private static final int INK = 0x140E1C;

    private final Picture picture;
    private final Graphics2D graphics;

    private final double opacity;

    Pen(Picture picture, Graphics2D graphics, double opacity) {
        this.picture = picture;
        this.graphics = graphics;

        this.opacity = opacity;
    }

    public Pen at(double x, double y) {
        return changed(copy -> copy.translate(x, y));
    }

    /** Moves to a position that is given in cells. */
    public Pen atCell(double x, double y) {
        return at(x * CELL, y * CELL);
    }

    public Pen turned(double radians) {
        return changed(copy -> copy.rotate(radians));
    }

    public Pen scaled(double factor) {
        return scaled(factor, factor);
    }

    public Pen scaled(double across, double down) {
        return changed(copy -> copy.scale(across, down));
    }

    /** Points what would face right in a direction. To the left it is mirrored, so that it stays on its feet. */
    public Pen facing(Direction direction) {
        return direction.isHorizontal() ? scaled(direction.dx(), 1) : turned(direction.dy() * Math.PI / 2);
    }

    public Pen faded(double fraction) {
        return new Pen(picture, graphics, opacity * Math.max(0, Math.min(1, fraction)));
    }

    /** Writes in a regular weight, and not in bold. */
    public Pen plain() {
        return changed(copy -> copy.setFont(copy.getFont().deriveFont(Font.PLAIN)));
    }

    public void fill(String path, int rgb) {
        fill(Paths.of(path), rgb);
    }

    public void fill(Shape shape, int rgb) {
        graphics.setPaint(color(rgb));
        graphics.fill(shape);
    }

    /** Fills a shape with one colour at its top that blends into another at its bottom. */
    public void blend(Shape shape, int top, int bottom) {
        Rectangle2D box = shape.getBounds2D();
        graphics.setPaint(
                new GradientPaint(0, (float) box.getMinY(), color(top), 0, (float) box.getMaxY(), color(bottom)));
        graphics.fill(shape);
    }

    /** Draws a solid thing: a blend with a dark outline. */
    public void body(String path, int top, int bottom) {
        body(Paths.of(path), top, bottom);
    }

    public void body(Shape shape, int top, int bottom) {
        faded(0.75).line(shape, 4, INK);
        blend(shape, top, bottom);
    }

    /** Draws an oval {@link #body}. */
    public void orb(double x, double y, double radiusX, double radiusY, int top, int bottom) {
        body(new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY), top, bottom);
    }

    public void oval(double x, double y, double radiusX, double radiusY, int rgb) {
        fill(new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY), rgb);
    }

    public void dot(double x, double y, double radius, int rgb) {
        oval(x, y, radius, radius, rgb);
    }

    public void ring(double x, double y, double radius, double width, int rgb) {
        line(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius), width, rgb);
    }

    public void box(double x, double y, double width, double height, double rounding, int rgb) {
        fill(new RoundRectangle2D.Double(x, y, width, height, 2 * rounding, 2 * rounding), rgb);
    }

    public void line(String path, double width, int rgb) {
        line(Paths.of(path), width, rgb);
    }

    public void line(double x1, double y1, double x2, double y2, double width, int rgb) {
        line(new Line2D.Double(x1, y1, x2, y2), width, rgb);
    }

    public void line(Shape shape, double width, int rgb) {
        graphics.setPaint(color(rgb));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** Draws a four-pointed glint. */
    public void sparkle(double x, double y, double radius, int rgb) {
        at(x, y).scaled(radius / 10).fill("M 0 -10 Q 1 -1 10 0 Q 1 1 0 10 Q -1 1 -10 0 Q -1 -1 0 -10 Z", rgb);
    }

    /**
     * Writes a line of text whose middle is at height {@code y}.
     *
     * @param align the part of its width that lies left of {@code x}: 0, 0.5 to centre it, or 1
     */
    public void text(String text, double x, double y, double size, double align, int rgb) {
        graphics.setFont(graphics.getFont().deriveFont((float) size));
        graphics.setPaint(color(rgb));
        graphics.drawString(text, (float) (x - widthOf(text, size) * align), (float) (y + size * 0.36));
    }

    public double widthOf(String text, double size) {
        return graphics.getFont()
                .deriveFont((float) size)
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
    }

    /** Breaks text into lines that fit a width: between words where it can, and else within one. */
    public List<String> wrap(String text, double size, double width) {
        List<String> lines = new ArrayList<>();
        if (!text.isEmpty()) {
            AttributedString styled = new AttributedString(
                    text, Map.of(TextAttribute.FONT, graphics.getFont().deriveFont((float) size)));
            LineBreakMeasurer breaks = new LineBreakMeasurer(styled.getIterator(), graphics.getFontRenderContext());
            for (int start = 0; start < text.length(); start = breaks.getPosition()) {
                breaks.setPosition(breaks.nextOffset((float) Math.max(size, width)));
                lines.add(text.substring(start, breaks.getPosition()).strip());
            }
        }
        return lines;
    }

    public void image(Picture source, int x, int y) {
        graphics.drawImage(source.image(), x, y, null);
    }

    /** Draws a picture stretched to a size. */
    public void image(Picture source, int x, int y, int width, int height) {
        graphics.drawImage(source.image(), x, y, width, height, null);
    }

    /** Lights the surfaces around a point, as a lamp does. */
    public void lamp(double x, double y, double radius, int rgb, double strength) {
        light(x, y, radius, rgb, strength, strength * 0.07);
    }

    /** Makes the air around a point shine. */
    public void glow(double x, double y, double radius, int rgb, double strength) {
        light(x, y, radius, rgb, strength, strength * 0.5);
    }

    private void light(double x, double y, double radius, int rgb, double gain, double haze) {
        AffineTransform transform = graphics.getTransform();
        double scale = Math.sqrt(Math.abs(transform.getDeterminant()));
        Point2D centre = transform.transform(new Point2D.Double(x, y), null);
        picture.light(centre, radius * scale, rgb, gain * opacity, haze * opacity);
    }

    private Color color(int rgb) {
        return new Color((int) (opacity * 255) << 24 | (rgb & 0xFFFFFF), true);
    }

    private Pen changed(Consumer<Graphics2D> change) {
        Graphics2D copy = (Graphics2D) graphics.create();
        change.accept(copy);
        return new Pen(picture, copy, opacity);
    }
}
