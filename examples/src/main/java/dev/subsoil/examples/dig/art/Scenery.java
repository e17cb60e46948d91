package dev.subsoil.examples.dig.art;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** What lies behind play: the land above the field, and the timbers of a gallery. */
public final class Scenery {
    private static final int TIMBER = 0x94643C;

    private Scenery() {}

    /** Draws the night above the ground, from the origin to a width and down to a height. */
    public static void horizon(Pen pen, Palette palette, double width, double height) {
        boolean forest = palette.land() == Land.LOAM;
        int dusk = switch (palette.land()) {
            case SALT -> 0x56345E;
            case LOAM -> 0x1D4652;
            case SAND -> 0x8A4440;
        };
        pen.blend(new Rectangle2D.Double(0, 0, width, height), 0x0B0A1C, dusk);
        for (int star = 0; star < width / 22; star++) {
            pen.faded(Noise.at(star, 7) * 0.8)
                    .dot(Noise.at(star, 8) * width, Noise.at(star, 9) * height * 0.75, 1.5, 0xFFFFFF);
        }
        pen.glow(width * 0.7, height * 0.4, 150, forest ? 0x90D8E0 : 0xE0A0C0, 0.3);
        pen.at(width * 0.7, height * 0.4)
                .fill("M 4 -20 C -26 -20 -26 22 4 20 Q 14 18 18 10 C -4 18 -14 -10 4 -20 Z", 0xFFF4DC);
        for (int layer = 0; layer < 2; layer++) {
            switch (palette.land()) {
                case SALT -> ridge(pen.at(0, height), width, layer);
                case LOAM -> trees(pen.at(0, height), width, layer);
                case SAND -> dunes(pen.at(0, height), width, layer);
            }
        }
    }

    /** Draws one cell of a timbered gallery: a beam, a post at every third, and a lantern between posts. */
    public static void gallery(Pen pen, int column) {
        if (column % 3 == 0) {
            pen.line("M 0 -16 L -24 -42 M 0 -16 L 24 -42", 6, Rgb.times(TIMBER, 0.55));
            pen.blend(new Rectangle2D.Double(-6, -44, 12, 94), Rgb.times(TIMBER, 0.8), Rgb.times(TIMBER, 0.5));
        }
        pen.blend(new Rectangle2D.Double(-51, -50, 102, 12), TIMBER, Rgb.times(TIMBER, 0.6));
        pen.faded(0.4).line(-40, -45, 10 + Noise.at(column, 0) * 30, -44, 1.2, 0x301C14);
    }

    private static void trees(Pen pen, double width, int layer) {
        int rgb = layer == 0 ? 0x14323C : 0x091A20;
        for (int tree = 0; tree < width / 52; tree++) {
            pen.at((tree + Noise.at(tree, layer)) * 52, 0)
                    .scaled(0.95 - layer * 0.35 + Noise.at(tree, layer + 4) * 0.5)
                    .fill(
                            "M -3 0 L -3 -10 L -24 -8 L -10 -28 L -18 -27 L -6 -47 L -12 -46 L 0 -72 L 12 -46 L 6 -47 L 18 -27 L 10 -28 L 24 -8 L 3 -10 L 3 0 Z",
                            rgb);
        }
        pen.box(0, -5, width, 6, 0, 0x1E3C28);
    }

    /** The far dunes have the stepped mounds of other barrows on them. */
    private static void dunes(Pen pen, double width, int layer) {
        int rgb = layer == 0 ? 0x4C2A38 : 0x2A1826;
        for (int mound = 0; layer == 0 && mound < width / 430; mound++) {
            pen.at((mound + 0.2 + Noise.at(mound, 3) * 0.6) * 430, -20)
                    .scaled(0.7 + Noise.at(mound, 5) * 0.5)
                    .fill(
                            "M -70 0 L -64 -24 L -46 -24 L -42 -46 L -24 -46 L -20 -68 L 20 -68 L 24 -46 L 42 -46 L 46 -24 L 64 -24 L 70 0 Z",
                            rgb);
        }
        Path2D sand = new Path2D.Double();
        sand.moveTo(0, 1);
        for (int x = 0; x < width + 12; x += 12) {
            sand.lineTo(x, -(34 - layer * 20) * (1 + Noise.smooth(x / 240.0, layer * 7) * 0.9));
        }
        sand.lineTo(width + 12, 1);
        pen.fill(sand, rgb);
    }

    private static void ridge(Pen pen, double width, int layer) {
        Path2D hills = new Path2D.Double();
        hills.moveTo(0, 1);
        for (int x = 0; x < width + 40; x += 40) {
            hills.lineTo(
                    x, -(36 - layer * 20) * (1 + Noise.smooth(x / 170.0, layer * 7) * 1.5 + Noise.at(x, layer) * 0.25));
        }
        hills.lineTo(width + 40, 1);
        pen.fill(hills, layer == 0 ? 0x35234A : 0x1C1530);
    }
}
