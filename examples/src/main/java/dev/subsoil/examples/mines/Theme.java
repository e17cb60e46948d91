package dev.subsoil.examples.mines;

import dev.subsoil.core.SubsoilException;
import java.awt.Color;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The look of the tiles, which flags can change: dark turf that is cut away to pale sand. */
final class Theme {
    static final Color BACKGROUND = new Color(0x16211F);
    static final Color TEXT = new Color(0xEFE6D2);
    static final Color FAINT_TEXT = new Color(0x8FA39B);
    static final Color ACCENT = new Color(0xFFC857);
    static final Color SAFE = new Color(0x7CF0B2);
    static final Color DANGER = new Color(0xFF6B5E);

    @Option(
            names = "--unmask-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "Revealed tiles. A colour is #RRGGBB or a name such as navy (default: #E8DCC0).")
    Color revealed = new Color(0xE8DCC0);

    @Option(
            names = "--mask-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "Covered tiles (default: #35605A).")
    Color covered = new Color(0x35605A);

    @Option(
            names = "--hit-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "The tile of the mine that went off (default: #E4452F).")
    Color hit = new Color(0xE4452F);

    @Option(
            names = "--wrong-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "Wrongly flagged tiles, after a loss (default: #5B3A78).")
    Color wrong = new Color(0x5B3A78);

    @Option(
            names = "--mine-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "Mines (default: #2A211C).")
    Color mine = new Color(0x2A211C);

    @Option(
            names = "--flag-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "Flags (default: #FFC857).")
    Color flag = ACCENT;

    @Option(
            names = "--digit-color",
            paramLabel = "COLOR",
            split = ",",
            converter = Colors.class,
            description = "The numbers 1 to 8: one colour, or eight with commas between.")
    List<Color> digitColors = IntStream.of(
                    0x17707A, 0x9A5B00, 0x8A2D7C, 0xB3261E, 0x3F5F12, 0x2B3F9E, 0x4A2C17, 0x111111)
            .mapToObj(Color::new)
            .collect(Collectors.toList());

    @Option(
            names = "--digit-char",
            paramLabel = "TEXT",
            description = "The numbers 1 to 8: eight characters, or eight labels with commas between.")
    String digitChars = "12345678";

    @Option(names = "--mine-char", paramLabel = "TEXT", description = "Write this for a mine, in place of its picture.")
    @Nullable
    String mineChar;

    @Option(names = "--flag-char", paramLabel = "TEXT", description = "Write this for a flag, in place of its picture.")
    @Nullable
    String flagChar;

    void check() {
        if (digitColors.size() != 1 && digitColors.size() != 8) {
            throw new SubsoilException("--digit-color has " + digitColors.size() + " colours; it takes 1 or 8");
        } else if (digitLabels().size() != 8) {
            throw new SubsoilException("--digit-char has " + digitLabels().size() + " labels; it takes 8");
        }
    }

    List<String> digitLabels() {
        return digitChars.contains(",")
                ? List.of(digitChars.split("\\s*,\\s*", -1))
                : digitChars.codePoints().mapToObj(Character::toString).toList();
    }

    Color digitColor(int number) {
        return digitColors.get((number - 1) % digitColors.size());
    }
}
