package dev.subsoil.core.internal;

import dev.subsoil.core.internal.text.Characters;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The small pieces that messages and files are worded from. */
public final class Words {
    private static final int LONGEST_QUOTE = 40;
    private static final int MOST_CHOICES = 30;

    private Words() {}

    /** Spells an enum value as files do: {@code GAME_OVER} is {@code game-over}. */
    public static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Quotes a user's text, shortened when it is long. */
    public static String quote(String text) {
        return '"' + shorten(text).replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
    }

    /** Cuts a long text between two characters, and spells out what a console cannot show. */
    public static String shorten(String text) {
        int end = text.length() > LONGEST_QUOTE ? Characters.characterStart(text, LONGEST_QUOTE) : text.length();
        StringBuilder shown = new StringBuilder();
        for (int index = 0; index < end; index++) {
            char unit = text.charAt(index);
            boolean control = Character.isISOControl(unit) && "\n\r\t".indexOf(unit) < 0;
            if (control || Characters.isLoneSurrogate(text, index)) {
                shown.append(Characters.escape(unit));
            } else {
                shown.append(unit);
            }
        }
        return shown.append(end < text.length() ? "..." : "").toString();
    }

    /** Writes a number without a needless {@code .0}. */
    public static String number(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e18
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    /** Says that a name is not {@code what}, and offers the nearest right name or else the choices. */
    public static String unknown(String name, String what, Collection<String> choices) {
        String refusal = quote(name) + " is not " + what;
        String nearest = nearest(name, choices);
        if (nearest != null) {
            return refusal + "; did you mean " + quote(nearest) + "?";
        }
        if (choices.isEmpty()) {
            return refusal + "; none is defined";
        }
        String listed = choices.stream().limit(MOST_CHOICES).map(Words::quote).collect(Collectors.joining(", "));
        return refusal + "; the choices are " + listed + (choices.size() > MOST_CHOICES ? ", ..." : "");
    }

    private static @Nullable String nearest(String name, Collection<String> choices) {
        String best = null;
        int bestDistance = Math.max(2, name.length() / 3) + 1;
        String typed = shorten(name).toLowerCase(Locale.ROOT);
        for (String choice : choices) {
            int distance = editDistance(typed, shorten(choice).toLowerCase(Locale.ROOT));
            if (distance < bestDistance && distance < choice.length()) {
                best = choice;
                bestDistance = distance;
            }
        }
        return best;
    }

    private static int editDistance(String a, String b) {
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
