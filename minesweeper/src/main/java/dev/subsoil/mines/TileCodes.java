package dev.subsoil.mines;

import dev.subsoil.mines.view.Tile;
import java.util.List;

/** The ordinals of {@link Tile}, which is how a board stores what the player sees. Numbers stand for themselves. */
final class TileCodes {
    static final List<Tile> TILES = List.of(Tile.values());

    static final int HIDDEN = Tile.HIDDEN.ordinal();
    static final int FLAG = Tile.FLAG.ordinal();
    static final int QUESTION = Tile.QUESTION.ordinal();
    static final int MINE = Tile.MINE.ordinal();
    static final int TRIGGERED_MINE = Tile.TRIGGERED_MINE.ordinal();
    static final int WRONG_FLAG = Tile.WRONG_FLAG.ordinal();

    private TileCodes() {}

    static boolean isNumber(int code) {
        return code < HIDDEN;
    }

    static boolean canOpen(int code) {
        return code == HIDDEN || code == QUESTION;
    }

    static boolean isFlag(int code) {
        return code == FLAG || code == WRONG_FLAG;
    }
}
