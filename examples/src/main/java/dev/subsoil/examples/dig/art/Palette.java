package dev.subsoil.examples.dig.art;

import java.util.List;

/**
 * The colours of one round.
 *
 * @param land what the ground is made of
 * @param bands the strata from the top, which repeat
 * @param hollow the back wall of a tunnel
 * @param accent the colour of headings and sparkles
 */
public record Palette(Land land, List<Integer> bands, int hollow, int accent) {
    private static final List<Palette> ALL = List.of(
            salt(0xFFC9A8, 0xB0707F, 0x80659A, 0x3C7C88, 0x4C5888, 0x2C526B, 0x463C68),
            salt(0xE3C8FF, 0x9578A8, 0xA3667F, 0x477F8A, 0x4B5384, 0x664570, 0x2E5563),
            salt(0xA8F5E6, 0x558F92, 0x6C74A0, 0x8F6390, 0x8F5068, 0x54436F, 0x2F5068),
            salt(0xFFD9A0, 0xB4748C, 0x7C5C98, 0x3C7884, 0x4A5488, 0x2E666A, 0x553A60),
            salt(0xC4DAFF, 0x7F7FB0, 0x467F90, 0x955F84, 0x5C477E, 0x2C5C69, 0x6E3F5A),
            loam(0xB6F2A0, 0x55402F, 0x47342A, 0x3A2B28),
            loam(0x9FF0D8, 0x46462F, 0x3C3A2B, 0x302F29),
            loam(0xFFD08A, 0x523829, 0x422D29, 0x3D2827),
            loam(0xC9B8FF, 0x4C3B40, 0x3F313C, 0x312837),
            loam(0x9AD8FF, 0x3D4640, 0x343B3C, 0x2A2F37),
            sand(0xFFD890, 0xA87844, 0x8E5E38, 0x70442E),
            sand(0xFFB888, 0xA0603C, 0x844632, 0x62322C),
            sand(0xF0E0A8, 0x8C7850, 0x6E5C48, 0x524244));

    /** Returns the palette that a round asks for: 0 to 4 are salt, 5 to 9 loam, 10 to 12 sand, and others wrap around. */
    public static Palette of(int number) {
        return ALL.get(Math.floorMod(number, ALL.size()));
    }

    public int band(int stratum) {
        return bands.get(stratum % bands.size());
    }

    private static Palette salt(int accent, Integer... bands) {
        return new Palette(Land.SALT, List.of(bands), 0x130F20, accent);
    }

    private static Palette loam(int accent, Integer... bands) {
        return new Palette(Land.LOAM, List.of(bands), 0x0A0B0F, accent);
    }

    private static Palette sand(int accent, Integer... bands) {
        return new Palette(Land.SAND, List.of(bands), 0x120C10, accent);
    }
}
