package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.BoardConfig;

/** The differences between editions of the rules. A seed lays the same board in all of them. */
public record Edition(int number) {
    public static final int NEWEST = 2;

    public static Edition of(BoardConfig config) {
        return new Edition(config.rules());
    }

    /** Returns whether a game counts clicks by kind, pauses, mistakes and boards that are given up. */
    public boolean countsActivity() {
        return number >= 2;
    }

    /** Returns whether a win without help keeps its row when the player takes it back and plays on. */
    public boolean keepsCleanWins() {
        return number >= 2;
    }
}
