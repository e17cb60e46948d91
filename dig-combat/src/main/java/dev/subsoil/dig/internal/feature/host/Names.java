package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import java.util.Objects;

/** The names that rules give to their variables, weapons and commands. They must be safe in any file. */
public final class Names {
    private static final int LONGEST = 32;

    private Names() {}

    public static boolean isValid(String name) {
        boolean valid = !name.isEmpty() && name.length() <= LONGEST;
        for (int i = 0; valid && i < name.length(); i++) {
            char c = name.charAt(i);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
            valid = letter || (i > 0 && (c == '-' || (c >= '0' && c <= '9')));
        }
        return valid;
    }

    public static String refusal(String name) {
        return Words.quote(name) + " is not a name; use 1 to " + LONGEST
                + " letters, digits and hyphens, beginning with a letter";
    }

    public static String require(String what, String name) {
        if (!isValid(Objects.requireNonNull(name, what))) {
            throw new IllegalArgumentException(what + ": " + refusal(name));
        }
        return name;
    }
}
