package dev.subsoil.examples.dig.art;

import java.awt.Color;

/** Arithmetic on colours packed as {@code 0xRRGGBB}. */
public final class Rgb {
    private Rgb() {}

    /** Returns the colour a fraction of the way from one to another. */
    public static int mix(int from, int to, double fraction) {
        int part = (int) (256 * Math.max(0, Math.min(1, fraction)));
        int redBlue = ((from & 0xFF00FF) * (256 - part) + (to & 0xFF00FF) * part) >>> 8;
        int green = ((from & 0xFF00) * (256 - part) + (to & 0xFF00) * part) >>> 8;
        return (redBlue & 0xFF00FF) | (green & 0xFF00);
    }

    /** Returns a colour with its brightness multiplied. */
    public static int times(int rgb, double factor) {
        return of((int) (red(rgb) * factor), (int) (green(rgb) * factor), (int) (blue(rgb) * factor));
    }

    /** Returns a bright colour that is always the same for a name. */
    static int forName(String name) {
        return Color.HSBtoRGB((float) Noise.at(name.hashCode(), 0), 0.55f, 0.95f) & 0xFFFFFF;
    }

    static int of(int red, int green, int blue) {
        return Math.min(255, red) << 16 | Math.min(255, green) << 8 | Math.min(255, blue);
    }

    static int red(int rgb) {
        return rgb >> 16 & 255;
    }

    static int green(int rgb) {
        return rgb >> 8 & 255;
    }

    static int blue(int rgb) {
        return rgb & 255;
    }
}
