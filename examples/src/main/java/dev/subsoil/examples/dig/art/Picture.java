package dev.subsoil.examples.dig.art;

import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** An opaque image that can be drawn on with a {@link Pen}, and lit. */
public final class Picture {
    private final BufferedImage image;
    private final int[] pixels;

    public Picture(int width, int height) {
        image = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public BufferedImage image() {
        return image;
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    public void set(int x, int y, int rgb) {
        pixels[y * width() + x] = rgb;
    }

    /** Returns a picture with a pixel for each that a component has on its screen: this one, if it has them. */
    public Picture resizedFor(Component component) {
        AffineTransform density = component.getGraphicsConfiguration().getDefaultTransform();
        int width = (int) Math.ceil(component.getWidth() * density.getScaleX());
        int height = (int) Math.ceil(component.getHeight() * density.getScaleY());
        return width == width() && height == height() ? this : new Picture(width, height);
    }

    /** Copies the picture to a component pixel for pixel, whatever the scale of its screen. */
    public void showOn(Graphics graphics) {
        Graphics2D screen = (Graphics2D) graphics.create();
        AffineTransform scaled = screen.getTransform();
        screen.setTransform(AffineTransform.getTranslateInstance(
                Math.floor(scaled.getTranslateX()), Math.floor(scaled.getTranslateY())));
        screen.drawImage(image, 0, 0, null);
        screen.dispose();
    }

    /** Returns a pen whose unit is a pixel. */
    public Pen pen() {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 1));
        return new Pen(this, graphics, 1);
    }

    /**
     * Shines a light on what has been drawn. Java2D can only paint over, which greys a texture; this multiplies it.
     *
     * @param gain how much brighter surfaces get at the centre
     * @param haze how much of the colour the air itself takes on there
     */
    void light(Point2D centre, double radius, int rgb, double gain, double haze) {
        int x = (int) Math.round(centre.getX());
        int y = (int) Math.round(centre.getY());
        int reach = Math.max(1, (int) radius);
        Rectangle area = new Rectangle(width(), height())
                .intersection(new Rectangle(x - reach, y - reach, 2 * reach, 2 * reach));
        long perSquare = (256L << 24) / ((long) reach * reach);
        int surface = (int) (gain * 256);
        int air = (int) (haze * 255);
        int width = width();
        for (int row = area.y; row < area.y + area.height; row++) {
            for (int col = area.x; col < area.x + area.width; col++) {
                long squared = (long) (col - x) * (col - x) + (long) (row - y) * (row - y);
                int near = 256 - (int) ((squared * perSquare) >> 24);
                if (near > 0) {
                    int falloff = (near * near * near) >> 16;
                    int old = pixels[row * width + col];
                    pixels[row * width + col] = Rgb.of(
                            lit(Rgb.red(old), Rgb.red(rgb) * falloff, surface, air),
                            lit(Rgb.green(old), Rgb.green(rgb) * falloff, surface, air),
                            lit(Rgb.blue(old), Rgb.blue(rgb) * falloff, surface, air));
                }
            }
        }
    }

    /** Draws a small ball of light with a white heart. It allocates nothing, so a frame can have hundreds. */
    public void spark(double x, double y, double radius, int rgb) {
        int width = width();
        int lastRow = Math.min(height() - 1, (int) (y + radius));
        int lastCol = Math.min(width - 1, (int) (x + radius));
        for (int row = Math.max(0, (int) (y - radius)); row <= lastRow; row++) {
            for (int col = Math.max(0, (int) (x - radius)); col <= lastCol; col++) {
                double near = 1 - ((col - x) * (col - x) + (row - y) * (row - y)) / (radius * radius);
                if (near > 0) {
                    int colour = Rgb.mix(rgb, 0xFFFFFF, (near - 0.8) * 6);
                    pixels[row * width + col] = Rgb.mix(pixels[row * width + col], colour, near * near * 2);
                }
            }
        }
    }

    /** Dims a stretch of a row of pixels, to a brightness that runs evenly from one end's to the other's, each 0 to 256. */
    public void dim(int row, int from, int length, int first, int last) {
        int width = width();
        for (int col = Math.max(0, from); col < Math.min(width, from + length) && first + last < 512; col++) {
            int level = first + (last - first) * (col - from) / length;
            int old = pixels[row * width + col];
            pixels[row * width + col] = Rgb.mix(0, old, level / 256.0);
        }
    }

    private static int lit(int channel, int light, int surface, int air) {
        int reflected = (channel * surface) >> 8;
        return channel + (((reflected + air) * light) >> 16);
    }
}
