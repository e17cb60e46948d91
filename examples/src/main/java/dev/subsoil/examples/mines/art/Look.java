package dev.subsoil.examples.mines.art;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How tiles are drawn.
 *
 * @param digits the colours of 1 to 8, or one for them all
 * @param mineChar what stands in place of a mine's picture, if anything
 * @param flagChar the same for a flag
 */
public record Look(
        Style style,
        Color revealed,
        Color covered,
        Color hit,
        Color wrong,
        Color mine,
        Color flag,
        List<Color> digits,
        @Nullable String mineChar,
        @Nullable String flagChar) {
    enum Style {
        ROUNDED,
        FLAT,
        RAISED
    }

    /** Dark turf that is cut away to pale sand. */
    static final Look TURF = new Look(
            Style.ROUNDED,
            new Color(0xE8DCC0),
            new Color(0x35605A),
            new Color(0xE4452F),
            new Color(0x5B3A78),
            new Color(0x2A211C),
            new Color(0xFFC857),
            colors(0x17707A, 0x9A5B00, 0x8A2D7C, 0xB3261E, 0x3F5F12, 0x2B3F9E, 0x4A2C17, 0x111111),
            null,
            null);

    /** The defaults of {@code run_game} in the R package mineSweepR. */
    static final Look PLAIN = new Look(
            Style.FLAT,
            new Color(0x9F9F9F),
            new Color(0x3F3F3F),
            new Color(0x9F3F3F),
            new Color(0x7F1F7F),
            Color.BLACK,
            Color.WHITE,
            colors(0x1F78C8, 0xFF0000, 0x33A02C, 0x6A33C2, 0xFF7F00, 0x565656, 0xFFD700, 0xA6CEE3),
            "M",
            "F");

    /** The construction kit's gray tiles. */
    public static final Look KIT = new Look(
            Style.RAISED,
            new Color(0xD2D2D2),
            new Color(0xA8A8A8),
            new Color(0xE01818),
            new Color(0xD2D2D2),
            Color.BLACK,
            new Color(0x16277A),
            TURF.digits,
            null,
            null);

    Color digitColor(int number) {
        return digits.get((number - 1) % digits.size());
    }

    private static List<Color> colors(int... rgb) {
        return IntStream.of(rgb).mapToObj(Color::new).toList();
    }
}
