package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.view.Tile;

/** The ordinals of {@link Tile}, which is how a board stores what the player sees. Numbers stand for themselves. */
public final class TileCodes {
    static final int HIDDEN = Tile.HIDDEN.ordinal();
    static final int FLAG = Tile.FLAG.ordinal();
    static final int QUESTION = Tile.QUESTION.ordinal();
    static final int MINE = Tile.MINE.ordinal();
    static final int TRIGGERED_MINE = Tile.TRIGGERED_MINE.ordinal();
    static final int WRONG_FLAG = Tile.WRONG_FLAG.ordinal();
    static final int HOLE = Tile.HOLE.ordinal();

    private TileCodes() {}

    public static boolean isNumber(int code) {
        return code < HIDDEN;
    }

    static boolean canOpen(int code) {
        return code == HIDDEN || code == QUESTION;
    }

    public static boolean isFlag(int code) {
        return code == FLAG || code == WRONG_FLAG;
    }

    public static boolean isRevealed(int code) {
        return isNumber(code) || code == TRIGGERED_MINE;
    }
}
