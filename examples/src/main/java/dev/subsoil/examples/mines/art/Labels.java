package dev.subsoil.examples.mines.art;

import java.math.BigDecimal;
import java.util.Locale;

/** Words values alike in the windows and on the command line. */
public final class Labels {
    private Labels() {}

    public static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3) + " s";
    }

    public static String count(long number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }
}
