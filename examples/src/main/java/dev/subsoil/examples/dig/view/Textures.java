package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.art.Rgb;
import java.util.List;

/** Squares of ground that repeat without a seam, for a renderer that cannot work out each pixel. */
public final class Textures {
    private static final int CELLS = 5;

    private interface Colours {
        int at(double x, double y);
    }

    private Textures() {}

    public static Picture earth(Palette palette, int stratum, int cellPixels) {
        return repeating(stone(palette, stratum)::earth, cellPixels);
    }

    public static Picture bedrock(Palette palette, int cellPixels) {
        Stone stone = stone(palette, 0);
        return repeating((x, y) -> stone.bedrock(x, y, 0.3, 0), cellPixels);
    }

    /** With one band it is the same stone in any field of plain earth. */
    private static Stone stone(Palette palette, int stratum) {
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        return new Stone(
                game.field(),
                game.config().player().digFactor(),
                new Palette(palette.land(), List.of(palette.band(stratum)), palette.hollow(), palette.accent()));
    }

    /** The first cell each way fades in from what would follow the last. */
    private static Picture repeating(Colours colours, int cellPixels) {
        Colours across = (x, y) ->
                x >= 1 ? colours.at(x, y) : Rgb.mix(colours.at(x + CELLS, y), colours.at(x, y), Noise.ease(x));
        Colours both =
                (x, y) -> y >= 1 ? across.at(x, y) : Rgb.mix(across.at(x, y + CELLS), across.at(x, y), Noise.ease(y));
        Picture picture = new Picture(CELLS * cellPixels, CELLS * cellPixels);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                picture.set(x, y, both.at((x + 0.5) / cellPixels, (y + 0.5) / cellPixels));
            }
        }
        return picture;
    }
}
