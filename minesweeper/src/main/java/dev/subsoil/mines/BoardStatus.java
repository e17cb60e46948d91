package dev.subsoil.mines;

/** How far a board has been played. */
public enum BoardStatus {
    /** No cell has been revealed yet, though some may be flagged. */
    READY,
    /** Some cells are revealed, and some safe ones are not. */
    PLAYING,
    /** Every safe cell is revealed. */
    WON,
    /** A mine was revealed, and took the last life. */
    LOST;

    /** Returns whether the board is won or lost, so that moves change nothing. */
    public boolean isOver() {
        return this == WON || this == LOST;
    }
}
