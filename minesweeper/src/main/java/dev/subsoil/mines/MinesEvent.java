package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.grid.CellList;
import dev.subsoil.mines.view.Tile;
import java.util.List;

/**
 * Something that a move or an input brought about, for a host to animate or sound. A {@link Board} reports the first
 * five kinds, and a game all of them. Later releases may add kinds.
 */
public sealed interface MinesEvent {
    /**
     * Safe cells were revealed.
     *
     * @param cells the cells in the order that they opened: outwards from the click, ring by ring
     */
    record CellsRevealed(List<Cell> cells) implements MinesEvent {
        /** Makes the event. */
        public CellsRevealed {
            cells = cells instanceof CellList ? cells : List.copyOf(cells);
        }
    }

    /**
     * A flag or a question mark was set or cleared.
     *
     * @param cell the covered cell
     * @param tile what it shows now: {@link Tile#FLAG}, {@link Tile#QUESTION} or {@link Tile#HIDDEN}
     */
    record MarkChanged(Cell cell, Tile tile) implements MinesEvent {}

    /**
     * A mine was revealed. {@link Lost} follows.
     *
     * @param cell the mine
     */
    record MineTriggered(Cell cell) implements MinesEvent {}

    /** The last safe cell was revealed. */
    record Won() implements MinesEvent {}

    /** The board was lost. */
    record Lost() implements MinesEvent {}

    /**
     * No no-guess board could be laid around the first cell, so nothing was revealed. Where {@link Board#reveal} throws,
     * a game reports this instead, so that no click can break a render loop.
     *
     * @param cell the cell that the player chose
     * @param message what was asked for and what to change, for a person to read
     */
    record NoBoardFound(Cell cell, String message) implements MinesEvent {}

    /** The game was paused. */
    record Paused() implements MinesEvent {}

    /** The pause ended. */
    record Resumed() implements MinesEvent {}

    /** A fresh board took the place of the old one. */
    record Restarted() implements MinesEvent {}

    /** A move was taken back. */
    record Undone() implements MinesEvent {}

    /** A move that was taken back is made again. Its own events follow. */
    record Redone() implements MinesEvent {}
}
