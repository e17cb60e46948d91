package dev.subsoil.examples.mines;

import java.awt.Color;
import java.util.Locale;
import javax.swing.text.html.StyleSheet;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a colour from the command line. */
final class Colors implements ITypeConverter<Color> {
    @Override
    public Color convert(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT).replace("grey", "gray");
        Color color = null;
        if (name.matches("#?[0-9a-f]{6}")) {
            color = Color.decode("#" + name.replace("#", ""));
        } else if (name.matches("#[0-9a-f]{3}")) {
            color = Color.decode(name.replaceAll("(\\w)", "$1$1"));
        } else if (name.matches("[a-z]*[g-z][a-z]*")) {
            color = name.equals("orange") ? new Color(0xFFA500) : new StyleSheet().stringToColor(name);
        }
        if (color == null) {
            throw new TypeConversionException(
                    "\"" + text + "\" is not a colour; write #RRGGBB, or aqua, black, blue,"
                            + " fuchsia, gray, green, lime, maroon, navy, olive, orange, purple, red, silver, teal, white or yellow");
        }
        return color;
    }
}
