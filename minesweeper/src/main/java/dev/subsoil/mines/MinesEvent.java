package dev.subsoil.mines;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.grid.CellList;
import dev.subsoil.mines.view.Tile;
import java.util.List;

/**
 * Something that a move or an input brought about, for a host to animate or sound. A {@link Board} reports the first
 * five kinds and {@link LifeLost}, and a game all of them.
 * Later releases may add kinds and fields, so give a {@code switch} a default.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = "kind")
@JsonPropertyOrder("kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = MinesEvent.CellsRevealed.class, name = "cells-revealed"),
    @JsonSubTypes.Type(value = MinesEvent.MarkChanged.class, name = "mark-changed"),
    @JsonSubTypes.Type(value = MinesEvent.MineTriggered.class, name = "mine-triggered"),
    @JsonSubTypes.Type(value = MinesEvent.Won.class, name = "won"),
    @JsonSubTypes.Type(value = MinesEvent.Lost.class, name = "lost"),
    @JsonSubTypes.Type(value = MinesEvent.NoBoardFound.class, name = "no-board-found"),
    @JsonSubTypes.Type(value = MinesEvent.Paused.class, name = "paused"),
    @JsonSubTypes.Type(value = MinesEvent.Resumed.class, name = "resumed"),
    @JsonSubTypes.Type(value = MinesEvent.Restarted.class, name = "restarted"),
    @JsonSubTypes.Type(value = MinesEvent.Undone.class, name = "undone"),
    @JsonSubTypes.Type(value = MinesEvent.Redone.class, name = "redone"),
    @JsonSubTypes.Type(value = MinesEvent.LifeLost.class, name = "life-lost"),
    @JsonSubTypes.Type(value = MinesEvent.Retried.class, name = "retried")
})
public sealed interface MinesEvent {
    /** Returns which of the nested types this is. */
    @JsonProperty("kind")
    Kind kind();

    /** The kinds of event, to switch on. */
    enum Kind {
        /** See {@link CellsRevealed}. */
        @JsonProperty("cells-revealed")
        CELLS_REVEALED,
        /** See {@link MarkChanged}. */
        @JsonProperty("mark-changed")
        MARK_CHANGED,
        /** See {@link MineTriggered}. */
        @JsonProperty("mine-triggered")
        MINE_TRIGGERED,
        /** See {@link Won}. */
        @JsonProperty("won")
        WON,
        /** See {@link Lost}. */
        @JsonProperty("lost")
        LOST,
        /** See {@link NoBoardFound}. */
        @JsonProperty("no-board-found")
        NO_BOARD_FOUND,
        /** See {@link Paused}. */
        @JsonProperty("paused")
        PAUSED,
        /** See {@link Resumed}. */
        @JsonProperty("resumed")
        RESUMED,
        /** See {@link Restarted}. */
        @JsonProperty("restarted")
        RESTARTED,
        /** See {@link Undone}. */
        @JsonProperty("undone")
        UNDONE,
        /** See {@link Redone}. */
        @JsonProperty("redone")
        REDONE,
        /** See {@link LifeLost}. */
        @JsonProperty("life-lost")
        LIFE_LOST,
        /** See {@link Retried}. */
        @JsonProperty("retried")
        RETRIED
    }

    /**
     * Safe cells were revealed.
     *
     * @param cells the cells in the order that they opened: outwards from the click, ring by ring
     */
    record CellsRevealed(@JsonProperty("cells") List<Cell> cells) implements MinesEvent {
        /** Makes the event. */
        public CellsRevealed {
            cells = cells instanceof CellList ? cells : List.copyOf(cells);
        }

        @Override
        public Kind kind() {
            return Kind.CELLS_REVEALED;
        }
    }

    /**
     * A flag or a question mark was set or cleared.
     *
     * @param cell the covered cell
     * @param tile what it shows now: {@link Tile#FLAG}, {@link Tile#QUESTION} or {@link Tile#HIDDEN}
     */
    record MarkChanged(
            @JsonProperty("cell") Cell cell,
            @JsonProperty("tile") Tile tile) implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.MARK_CHANGED;
        }
    }

    /**
     * A mine was revealed. {@link Lost} or {@link LifeLost} follows.
     *
     * @param cell the mine
     */
    record MineTriggered(@JsonProperty("cell") Cell cell) implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.MINE_TRIGGERED;
        }
    }

    /** The last safe cell was revealed. */
    record Won() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.WON;
        }
    }

    /** The board was lost. */
    record Lost() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.LOST;
        }
    }

    /**
     * No board that suits the config could be laid around the first cell, so nothing was revealed. Where a {@link Board} throws,
     * a game reports this instead, so that no click can break a render loop.
     *
     * @param cell the cell that the player chose, or the config's start
     * @param message what was asked for and what to change, for a person to read
     */
    record NoBoardFound(
            @JsonProperty("cell") Cell cell,
            @JsonProperty("message") String message) implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.NO_BOARD_FOUND;
        }
    }

    /** The game was paused. */
    record Paused() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.PAUSED;
        }
    }

    /** The pause ended. */
    record Resumed() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.RESUMED;
        }
    }

    /** A fresh board took the place of the old one. */
    record Restarted() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.RESTARTED;
        }
    }

    /** A move was taken back. */
    record Undone() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.UNDONE;
        }
    }

    /** A move that was taken back is made again. Its own events follow. */
    record Redone() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.REDONE;
        }
    }

    /**
     * The player survived a mine, and play goes on.
     *
     * @param lives the lives that remain, at least one
     */
    record LifeLost(@JsonProperty("lives") int lives) implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.LIFE_LOST;
        }
    }

    /** The same layout was begun again. */
    record Retried() implements MinesEvent {
        @Override
        public Kind kind() {
            return Kind.RETRIED;
        }
    }
}
