package dev.subsoil.mines.internal.stats;

import dev.subsoil.mines.GameResult;

/**
 * A board that was begun and left. It is no row, but it ends the streak of its mode, and its layout has been seen.
 *
 * @param board what {@link Results#board} calls it
 * @param mode the {@linkplain #tag tag} of its mode, or nothing if it can end no streak
 */
public record GivenUp(String board, String mode) implements Entry {
    static GivenUp of(GameResult attempt) {
        return new GivenUp(Results.board(attempt).orElse(attempt.id()), tag(Results.plainSpaces(attempt.mode())));
    }

    /** A mode's name is the user's text, so a cell that lists many holds a hash of each. */
    static String tag(String mode) {
        return Integer.toHexString(mode.hashCode());
    }

    public static GivenUp parse(String word) {
        int slash = word.indexOf('/');
        return slash < 0 ? new GivenUp(word, "") : new GivenUp(word.substring(0, slash), word.substring(slash + 1));
    }

    public String word() {
        return mode.isEmpty() ? board : board + "/" + mode;
    }
}
