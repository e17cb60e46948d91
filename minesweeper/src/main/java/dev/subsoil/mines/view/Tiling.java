package dev.subsoil.mines.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The shape of a board's cells, which a config calls its {@code grid}. */
public enum Tiling {
    /** Squares, each of which touches the eight around it. */
    @JsonProperty("square")
    SQUARE,
    /** Hexagons with a corner at the top, each of which touches six. Odd rows lie half a cell to the right. */
    @JsonProperty("hex")
    HEX
}
