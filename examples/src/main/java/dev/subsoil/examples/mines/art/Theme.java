package dev.subsoil.examples.mines.art;

import static java.util.Objects.requireNonNullElse;

import dev.subsoil.core.SubsoilException;
import java.awt.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The colours of the window, and the flags that choose and change the {@link Look} of its tiles. */
public final class Theme {
    public static final Color BACKGROUND = new Color(0x16211F);
    public static final Color TEXT = new Color(0xEFE6D2);
    public static final Color FAINT_TEXT = new Color(0x8FA39B);
    public static final Color ACCENT = new Color(0xFFC857);
    public static final Color SAFE = new Color(0x7CF0B2);
    public static final Color DANGER = new Color(0xFF6B5E);

    private enum Name {
        TURF,
        PLAIN
    }

    @Option(
            names = "--theme",
            paramLabel = "NAME",
            description = "turf (the default), or plain for the colours, characters and title of R's mineSweepR.")
    private Name name = Name.TURF;

    @Option(
            names = "--unmask-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "Revealed tiles. A colour is #RRGGBB or an X11 name such as darkred.")
    private @Nullable Color revealed;

    @Option(names = "--mask-color", paramLabel = "COLOR", converter = Colors.class, description = "Covered tiles.")
    private @Nullable Color covered;

    @Option(
            names = "--hit-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "The tile of the mine that went off.")
    private @Nullable Color hit;

    @Option(
            names = "--wrong-color",
            paramLabel = "COLOR",
            converter = Colors.class,
            description = "Wrongly flagged tiles, after a loss.")
    private @Nullable Color wrong;

    @Option(names = "--mine-color", paramLabel = "COLOR", converter = Colors.class, description = "Mines.")
    private @Nullable Color mine;

    @Option(names = "--flag-color", paramLabel = "COLOR", converter = Colors.class, description = "Flags.")
    private @Nullable Color flag;

    @Option(
            names = "--digit-color",
            paramLabel = "COLOR",
            split = ",",
            converter = Colors.class,
            description = "The numbers 1 to 8: one colour, or eight with commas between.")
    private @Nullable List<Color> digitColors;

    @Option(
            names = "--digit-char",
            paramLabel = "TEXT",
            description = "The numbers 1 to 8: eight characters, or eight labels with commas between.")
    String digitChars = "12345678";

    @Option(names = "--mine-char", paramLabel = "TEXT", description = "Write this for a mine, in place of its picture.")
    private @Nullable String mineChar;

    @Option(names = "--flag-char", paramLabel = "TEXT", description = "Write this for a flag, in place of its picture.")
    private @Nullable String flagChar;

    public void check() {
        if (digitColors != null && digitColors.size() != 1 && digitColors.size() != 8) {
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

    public String title() {
        return name == Name.PLAIN ? "Mine Sweeper in R" : "Subsoil minesweeper";
    }

    Look look() {
        Look base = name == Name.PLAIN ? Look.PLAIN : Look.TURF;
        return new Look(
                base.style(),
                requireNonNullElse(revealed, base.revealed()),
                requireNonNullElse(covered, base.covered()),
                requireNonNullElse(hit, base.hit()),
                requireNonNullElse(wrong, base.wrong()),
                requireNonNullElse(mine, base.mine()),
                requireNonNullElse(flag, base.flag()),
                requireNonNullElse(digitColors, base.digits()),
                mineChar == null ? base.mineChar() : mineChar,
                flagChar == null ? base.flagChar() : flagChar);
    }
}
