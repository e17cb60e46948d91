package dev.subsoil.examples.page;

import dev.subsoil.core.Direction;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws a sprite's frames side by side, on a clear ground. One that turns has a row for each direction. */
final class Sheet {
    static final int CELL_PIXELS = 80;
    static final int FRAMES = 6;
    static final int FRAMES_A_SECOND = 15;
    static final List<Direction> DIRECTIONS = List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);

    /** The cells that a sprite may reach from its origin, glow included. */
    static final double REACH = 0.8;

    /** The cells that a line or a flame is drawn along. The page shows as much of its end as it needs. */
    static final int BEAM_CELLS = 5;

    private static final int SIDE = (int) (2 * REACH * CELL_PIXELS);
    private static final double FADING_PIXELS = 12;

    interface Sprite {
        void draw(Pen pen, double time);
    }

    interface Turning {
        void draw(Pen pen, Direction direction, double time);
    }

    private Sheet() {}

    static BufferedImage of(Sprite sprite) {
        return draw(SIDE, 1, (pen, direction, time) -> sprite.draw(pen, time));
    }

    /** Returns one cell of the first frame. */
    static BufferedImage icon(Sprite sprite) {
        int margin = (SIDE - CELL_PIXELS) / 2;
        return of(sprite).getSubimage(margin, margin, CELL_PIXELS, CELL_PIXELS);
    }

    static BufferedImage turning(Turning sprite) {
        return draw(SIDE, DIRECTIONS.size(), sprite);
    }

    static BufferedImage beam(Sprite sprite) {
        return draw(SIDE + BEAM_CELLS * CELL_PIXELS, 1, (pen, direction, time) -> sprite.draw(pen, time));
    }

    private static BufferedImage draw(int width, int rows, Turning sprite) {
        BufferedImage sheet = new BufferedImage(width * FRAMES, SIDE * rows, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < rows; row++) {
            for (int frame = 0; frame < FRAMES; frame++) {
                Direction direction = DIRECTIONS.get(row);
                double time = 1 + (double) frame / FRAMES_A_SECOND;
                int[] dark = on(0x000000, width, sprite, direction, time);
                int[] light = on(0xFFFFFF, width, sprite, direction, time);
                for (int i = 0; i < dark.length; i++) {
                    int x = i % width;
                    int y = i / width;
                    int toEdge = Math.min(Math.min(x, width - 1 - x), Math.min(y, SIDE - 1 - y));
                    int argb = clear(dark[i], light[i], Math.min(1, toEdge / FADING_PIXELS));
                    sheet.setRGB(frame * width + x, row * SIDE + y, argb);
                }
            }
        }
        return sheet;
    }

    private static int[] on(int ground, int width, Turning sprite, Direction direction, double time) {
        Picture picture = new Picture(width, SIDE);
        picture.pen().box(-1, -1, width + 2, SIDE + 2, 0, ground);
        sprite.draw(picture.pen().at(SIDE / 2.0, SIDE / 2.0).scaled((double) CELL_PIXELS / Pen.CELL), direction, time);
        return picture.image().getRGB(0, 0, width, SIDE, null, 0, width);
    }

    /** The art lights what lies under it, and so needs a ground. What black and white change in a pixel shows through. */
    private static int clear(int onBlack, int onWhite, double opacity) {
        int alpha = 1;
        for (int shift = 0; shift < 24; shift += 8) {
            alpha = Math.max(alpha, 255 - (onWhite >> shift & 255) + (onBlack >> shift & 255));
        }
        alpha = Math.min(255, alpha);
        int argb = (int) ((alpha - 1) * opacity * 255 / 254) << 24;
        for (int shift = 0; argb != 0 && shift < 24; shift += 8) {
            argb |= Math.min(255, (onBlack >> shift & 255) * 255 / alpha) << shift;
        }
        return argb;
    }
}
