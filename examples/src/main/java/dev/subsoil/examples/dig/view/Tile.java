package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.art.Rgb;
import org.jspecify.annotations.Nullable;

/** The picture of one cell of ground. Its stone is worked out once, and carved again whenever the digging changes. */
final class Tile {
    private final Cell cell;
    private final int size;
    private final Palette palette;
    private final int[] stone;
    private final Picture picture;
    private @Nullable Hollow carved;

    Tile(Stone colours, Bedrock bedrock, Cell cell, int size, Palette palette) {
        this.cell = cell;
        this.size = size;
        this.palette = palette;
        this.stone = new int[size * size];
        this.picture = new Picture(size, size);
        for (int i = 0; i < stone.length; i++) {
            double x = cell.x() + centreOf(i % size);
            double y = cell.y() + centreOf(i / size);
            double beyond = colours.beyondField(x, y);
            stone[i] = Rgb.times(uncut(colours, bedrock, x, y), beyond > 0 ? 0.2 + 0.2 / (1 + beyond) : 1);
            picture.set(i % size, i / size, stone[i]);
        }
    }

    Picture picture() {
        return picture;
    }

    Tile carve(Hollow hollow) {
        // A rewind reports every cell as changed in every frame, and nearly all of them look the same.
        if (carved == null ? hollow.isEmpty() : hollow.hasShapeOf(carved)) {
            return this;
        }
        carved = hollow;
        for (int i = 0; i < stone.length; i++) {
            picture.set(i % size, i / size, cut(hollow, stone[i], centreOf(i % size), centreOf(i / size)));
        }
        return this;
    }

    private int uncut(Stone colours, Bedrock bedrock, double x, double y) {
        double inside = bedrock.inside(x, y);
        int earth = Rgb.times(colours.earth(x, y), 1 - 0.4 * Noise.ease(1 + inside * 7));
        if (inside < 0) {
            return earth;
        }
        double lit = (bedrock.inside(x, y + 0.04) - bedrock.inside(x, y - 0.04)) / 0.08;
        return Rgb.mix(earth, colours.bedrock(x, y, inside, lit), inside * size);
    }

    private int cut(Hollow hollow, int rgb, double x, double y) {
        double grain = hollow.grain();
        double roughX = x + Noise.smooth((cell.x() + x) * 5, (cell.y() + y) * 5) * grain * 0.55;
        double roughY = y + Noise.smooth((cell.x() + x) * 5 + 31, (cell.y() + y) * 5) * grain * 0.55;
        double open = hollow.at(roughX, roughY);
        double above = hollow.at(roughX, roughY - grain * 0.7);
        int wall = Rgb.mix(Rgb.times(rgb, 1 + open * 0.35 + above * 0.3), palette.accent(), above * open * 0.4);
        int back = Rgb.times(Rgb.mix(palette.hollow(), rgb, 0.17), 0.45 + 0.55 * above * open);
        return Rgb.mix(wall, back, (open - 0.5) * size * grain * 1.2 + 0.5);
    }

    private double centreOf(int pixel) {
        return (pixel + 0.5) / size;
    }
}
