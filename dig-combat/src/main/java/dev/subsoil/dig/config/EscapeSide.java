package dev.subsoil.dig.config;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The edge that fleeing enemies make for. */
public enum EscapeSide {
    /** The left edge. */
    @JsonProperty("left")
    LEFT,
    /** The right edge. */
    @JsonProperty("right")
    RIGHT,
    /** Whichever is closer when the flight begins. */
    @JsonProperty("nearest")
    NEAREST
}
