package dev.subsoil.mines.kit;

/**
 * The three facts about a tile.
 *
 * @param visible whether it is revealed
 * @param marked whether it carries a marker
 * @param mine whether it holds a mine
 */
public record TileStatus(boolean visible, boolean marked, boolean mine) {
    /** Returns the facts as one number: 4 if visible, plus 2 if marked, plus 1 if a mine. */
    public int code() {
        return (visible ? 4 : 0) + (marked ? 2 : 0) + (mine ? 1 : 0);
    }
}
