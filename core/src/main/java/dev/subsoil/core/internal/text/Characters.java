package dev.subsoil.core.internal.text;

import java.util.Locale;

/** The UTF-16 units that are not a character of text by themselves. */
public final class Characters {
    public static final String NUL_DAMAGE = "the file is damaged: it has NUL bytes in place of text, as a crash or a"
            + " failed copy leaves; use a backup, or delete them if they only pad its end";

    /** Jackson's parser refuses such a key however it is spelled, and UTF-8 has no bytes for it. */
    public static final String HALF_IN_KEY =
            "this key holds half of a surrogate pair, so add the other half or delete it";

    private Characters() {}

    /** Moves an index that would split a surrogate pair back to the start of the pair. */
    public static int characterStart(String text, int index) {
        boolean splits = index > 0
                && index < text.length()
                && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index));
        return splits ? index - 1 : index;
    }

    public static boolean isLoneSurrogate(CharSequence text, int index) {
        char unit = text.charAt(index);
        return Character.isHighSurrogate(unit)
                ? index + 1 == text.length() || !Character.isLowSurrogate(text.charAt(index + 1))
                : Character.isLowSurrogate(unit) && (index == 0 || !Character.isHighSurrogate(text.charAt(index - 1)));
    }

    /** Returns the index of the next half of a surrogate pair that lacks its other half, or -1. */
    public static int loneSurrogate(String text, int from) {
        for (int index = from; index < text.length(); index++) {
            if (Character.isSurrogate(text.charAt(index)) && isLoneSurrogate(text, index)) {
                return index;
            }
        }
        return -1;
    }

    /** Returns the line of an index, from 1. */
    public static int lineOf(String text, int index) {
        return 1 + (int) text.chars().limit(index).filter(unit -> unit == '\n').count();
    }

    /** Spells a UTF-16 unit as JSON and Java do. */
    public static String escape(char unit) {
        return "\\u" + Integer.toHexString(0x10000 | unit).substring(1).toUpperCase(Locale.ROOT);
    }
}
