package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Heroes;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.art.Rgb;
import dev.subsoil.examples.dig.art.Scenery;
import java.awt.geom.Path2D;

/** The night sky, the name and the strata behind the menu. */
final class Backdrop {
    private static final int STRATUM_HEIGHT = 125;

    private Backdrop() {}

    static Picture paint(int width, int height) {
        Picture picture = new Picture(width, height);
        Layout layout = Layout.fitting(width, height);
        Palette palette = Palette.of(0);
        double across = width / layout.scale();
        double down = height / layout.scale();
        double ground = layout.top() / layout.scale() + Layout.GROUND;
        Pen whole = picture.pen().scaled(layout.scale());
        Scenery.horizon(whole, palette, across, ground + 1);
        for (int stratum = 0; ground + stratum * STRATUM_HEIGHT < down; stratum++) {
            whole.fill(
                    stratum(stratum, ground + stratum * STRATUM_HEIGHT, across, down),
                    Rgb.times(palette.band(stratum), 0.62));
        }
        for (int glint = 0; glint < across * down / 5000; glint++) {
            whole.faded(Noise.at(glint, 1) * 0.7)
                    .sparkle(
                            Noise.at(glint, 2) * across,
                            ground + 8 + Noise.at(glint, 3) * down,
                            2 + Noise.at(glint, 4) * 4,
                            palette.accent());
        }
        heading(layout.onPage(picture.pen()));
        return picture;
    }

    private static Path2D stratum(int index, double top, double width, double bottom) {
        Path2D shape = new Path2D.Double();
        shape.moveTo(0, bottom + 1);
        for (int x = 0; x < width + 20; x += 20) {
            shape.lineTo(x, top + (index == 0 ? 0 : Noise.smooth(x / 130.0, index * 5) * 44));
        }
        shape.lineTo(width + 20, bottom + 1);
        return shape;
    }

    private static void heading(Pen page) {
        page.glow(170, 56, 190, 0xFFB070, 0.16);
        page.text("SUBSOIL", 30, 59, 58, 0, 0x1C1024);
        page.text("SUBSOIL", 28, 55, 58, 0, 0xFFE2C4);
        Heroes.wick(page.at(1080, Layout.GROUND - 22).scaled(-0.62, 0.62), Livery.AMBER, 0, 0);
        Heroes.tansy(page.at(990, Layout.GROUND - 22).scaled(-0.62, 0.62), Livery.AMBER, 0, false, 1);
    }
}
