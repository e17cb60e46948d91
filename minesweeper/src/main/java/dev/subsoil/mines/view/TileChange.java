package dev.subsoil.mines.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.core.Cell;
import java.util.Objects;

/**
 * One difference between two views: see {@link PlayerView#changesSince}.
 *
 * @param cell where it is
 * @param tile what the cell shows now
 */
public record TileChange(
        @JsonProperty("cell") Cell cell,
        @JsonProperty("tile") Tile tile) {
    /** Makes a change. */
    public TileChange {
        Objects.requireNonNull(cell, "cell");
        Objects.requireNonNull(tile, "tile");
    }
}
