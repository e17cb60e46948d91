package dev.subsoil.dig.field;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a cell is made of. */
public enum Terrain {
    /** Ground that can be dug, and whose centre has not been. */
    @JsonProperty("earth")
    EARTH,
    /** Ground whose centre is dug. */
    @JsonProperty("tunnel")
    TUNNEL,
    /** Open air, with no walls. */
    @JsonProperty("sky")
    SKY,
    /** Stone that nothing passes. */
    @JsonProperty("bedrock")
    BEDROCK
}
