package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.examples.dig.art.Land;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Rgb;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The colour of undug ground at any point, for any thread to ask. Cell (x, y) reaches from x to x + 1 here. */
final class Stone {
    private final int cols;
    private final int[] bandOfRow;
    private final Palette palette;

    /** For each cell, how many times the time to dig it has been doubled. It is empty if all earth is alike. */
    private final double[] hardness;

    Stone(Excavation field, double plainDigFactor, Palette palette) {
        double[] doublings = IntStream.range(0, field.cols() * field.rows())
                .mapToDouble(cell -> field.digFactor(Cell.of(cell % field.cols(), cell / field.cols())))
                .map(factor -> Math.log(plainDigFactor / factor) / Math.log(2))
                .toArray();
        this.hardness = Arrays.stream(doublings).allMatch(cell -> cell == 0) ? new double[0] : doublings;
        this.cols = field.cols();
        this.bandOfRow = IntStream.range(0, field.rows())
                .map(row -> palette.band(field.stratum(Cell.of(0, row))))
                .toArray();
        this.palette = palette;
    }

    /** Returns the cells by which a point lies past the field's sides or bottom: negative within it. */
    double beyondField(double x, double y) {
        return Math.max(Math.max(-x, x - cols), y - bandOfRow.length);
    }

    int earth(double x, double y) {
        int plain = plainEarth(x, y);
        if (hardness.length == 0) {
            return plain;
        }
        // A patch has a ragged edge, but keeps to its cells.
        double here = hardnessAt(x + Noise.smooth(x * 6, y * 6) * 0.16, y + Noise.smooth(x * 6 + 17, y * 6) * 0.16);
        if (here < 0) {
            return Rgb.mix(plain, Rgb.times(0xE8D0A0, 0.8 + Noise.smooth(x * 30, y * 30) * 0.3), 0.25 - here * 0.15);
        }
        return here == 0 ? plain : Rgb.mix(plain, cobbles(x, y, here), 0.6 + here * 0.2);
    }

    private double hardnessAt(double x, double y) {
        boolean inside = x >= 0 && x < cols && y >= 0 && y < bandOfRow.length;
        return inside ? hardness[((int) y) * cols + (int) x] : 0;
    }

    /** Harder earth is packed with larger and darker stones. */
    private static int cobbles(double x, double y, double hardness) {
        double grade = Math.min(hardness, 4);
        Noise.Plate stone = Noise.plate(x * (4.6 - grade * 0.5), y * (5.2 - grade * 0.5));
        double face = 0.9 - grade * 0.05 + stone.tone() * 0.22 - stone.below() * 0.5;
        return Rgb.times(0x848A90, face * (0.4 + 0.6 * Noise.ease(stone.toEdge() * 6)));
    }

    private int plainEarth(double x, double y) {
        double folded = y + Noise.smooth(x * 0.45, y * 0.5) * 0.42;
        int band = Rgb.mix(band(folded - 0.5), band(folded + 0.5), Noise.ease((folded + 100.5) % 1 * 14 - 6.5));
        double layers = Noise.smooth(x * 0.35, folded * 7);
        double depth = 1 - 0.12 * Math.min(1, y / bandOfRow.length);
        return switch (palette.land()) {
            case SALT -> salt(x, y, Rgb.times(band, depth), layers);
            case LOAM -> loam(x, y, band, layers);
            case SAND -> sand(x, y, Rgb.times(band, depth), layers);
        };
    }

    /**
     * Returns the colour of a root, of masonry or of basalt.
     *
     * @param inside cells from the point to the edge of the bedrock
     * @param lit how much the surface there faces up, from -1 to 1
     */
    int bedrock(double x, double y, double inside, double lit) {
        double rim = Noise.ease(inside * 22);
        if (palette.land() == Land.SAND) {
            return Rgb.mix(Rgb.mix(0x0C1014, 0xA8C8C0, lit * 0.8), masonry(x, y), rim);
        } else if (palette.land() == Land.LOAM) {
            double grain = Noise.smooth(inside * 34 + Noise.smooth(x * 2, y * 2) * 3, (x + y) * 1.3);
            double round = 0.5 + Math.sqrt(Math.max(0, inside)) * 0.7 + lit * 0.22;
            return Rgb.times(0x86603F, (round + grain * 0.36) * (0.4 + 0.6 * rim));
        }
        Noise.Plate column = Noise.plate(x * 3.4, y * 1.7);
        double face = 0.8 + column.tone() * 0.55 - column.below() * 0.3;
        int basalt = Rgb.times(0x2D2C42, face * (0.55 + 0.45 * Noise.ease(column.toEdge() * 12)));
        return Rgb.mix(Rgb.mix(0x0E0C18, 0x8C90B8, lit * 0.8), basalt, rim);
    }

    private int salt(double x, double y, int band, double layers) {
        Noise.Plate crystal = Noise.plate(x * 2.3 + y * 0.7, y * 3.1);
        double seam = 1 - Noise.ease(crystal.toEdge() * 14);
        int rgb = Rgb.times(band, 0.66 + layers * 0.13 + crystal.tone() * 0.09 - crystal.below() * 0.05 + seam * 0.035);
        return Rgb.mix(rgb, palette.accent(), Noise.ease((layers - 0.3) * 6) * 0.09);
    }

    private static int loam(double x, double y, int band, double layers) {
        Noise.Plate clod = Noise.plate(x * 4, y * 5.2);
        double light = 0.86 + layers * 0.12 + Noise.smooth(x * 19, y * 19) * 0.14 - clod.below() * 0.08;
        double rootlet =
                1 - Noise.ease(Math.abs(Noise.smooth(x * 1.7 + Noise.smooth(x * 4, y * 4) * 0.3, y * 0.6)) * 55);
        int soil = Rgb.times(band, light + rootlet * Math.max(0, Noise.smooth(x + 40, y) + 0.15) * 0.9);
        double pebble = clod.tone() > 0.9 ? Noise.ease((0.26 - clod.toCentre()) * 14) : 0;
        return Rgb.mix(soil, Rgb.times(0x5E5650, 0.9 - clod.below() * 1.3), pebble);
    }

    private static int sand(double x, double y, int band, double layers) {
        double ripple = Math.sin((y + Noise.smooth(x * 0.9, y * 1.3) * 0.3) * 34);
        return Rgb.times(band, 0.68 + layers * 0.1 + ripple * 0.022 + Noise.smooth(x * 27, y * 27) * 0.09);
    }

    /** Three courses to a cell, each shifted by half a block. */
    private static int masonry(double x, double y) {
        int course = (int) Math.floor(y * 3);
        double along = x * 2 + course * 0.5;
        int block = (int) Math.floor(along);
        double across = along - block;
        double down = y * 3 - course;
        double toJoint = Math.min(Math.min(across, 1 - across) * 1.5, Math.min(down, 1 - down));
        double face = 0.85 + Noise.at(block, course) * 0.3 - down * 0.18 + Noise.smooth(x * 9, y * 9) * 0.1;
        return Rgb.times(0x44605E, face * (0.45 + 0.55 * Noise.ease(toJoint * 10)));
    }

    private int band(double y) {
        return bandOfRow[Math.max(0, Math.min(bandOfRow.length - 1, (int) Math.floor(y)))];
    }
}
