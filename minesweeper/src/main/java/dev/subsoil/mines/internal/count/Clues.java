package dev.subsoil.mines.internal.count;

import dev.subsoil.mines.internal.logic.Position;

/** A clue packed into a long: its cell, the mask of its undecided neighbours, and its need. */
public final class Clues {
    private Clues() {}

    public static long at(Position position, int cell) {
        return (long) cell << 16 | (long) position.undecidedAround(cell) << 8 | position.need(cell);
    }

    public static int cell(long clue) {
        return (int) (clue >> 16);
    }

    public static int mask(long clue) {
        return (int) clue >> 8 & 0xFF;
    }

    public static int need(long clue) {
        return (int) clue & 0xFF;
    }
}
