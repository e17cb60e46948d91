package dev.subsoil.examples.mines.art;

import java.awt.Color;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.html.StyleSheet;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a colour from the command line: hex digits, one of HTML's sixteen names, or a name that X11 and R know. */
final class Colors implements ITypeConverter<Color> {
    private static final Pattern GRAY = Pattern.compile("gray(\\d\\d?|100)");
    private static final Pattern SHADED = Pattern.compile("([a-z]+)([1-4]?)");

    @Override
    public Color convert(String text) {
        String name = text.toLowerCase(Locale.ROOT).replaceAll("\\s", "").replace("grey", "gray");
        Matcher gray = GRAY.matcher(name);
        if (name.matches("#?[0-9a-f]{6}")) {
            return Color.decode("#" + name.replace("#", ""));
        } else if (name.matches("#[0-9a-f]{3}")) {
            return Color.decode(name.replaceAll("(\\w)", "$1$1"));
        } else if (gray.matches()) {
            int level = (int) (Integer.parseInt(gray.group(1)) * 2.55 + 0.5);
            return new Color(level, level, level);
        }
        return html(name)
                .or(() -> x11(name))
                .orElseThrow(() -> new TypeConversionException("\"" + text
                        + "\" is not a colour; write #RRGGBB, or an X11 name such as navy, darkred, gold3 or gray50"));
    }

    /** The style sheet would read a word such as "beef" as hex digits, and has an orange of its own. */
    private static Optional<Color> html(String name) {
        return Optional.of(name)
                .filter(word -> word.matches("[a-z]*[g-z][a-z]*") && !word.equals("orange"))
                .map(new StyleSheet()::stringToColor);
    }

    private static Optional<Color> x11(String name) {
        ResourceBundle table = ResourceBundle.getBundle("dev.subsoil.examples.mines.art.colors");
        Matcher parts = SHADED.matcher(name);
        if (!parts.matches() || !table.containsKey(parts.group(1))) {
            return Optional.empty();
        }
        String[] shades = table.getString(parts.group(1)).split(" ", -1);
        int shade = parts.group(2).isEmpty() ? 0 : Integer.parseInt(parts.group(2));
        return shade < shades.length ? Optional.of(Color.decode("#" + shades[shade])) : Optional.empty();
    }
}
