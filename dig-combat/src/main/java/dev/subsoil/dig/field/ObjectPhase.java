package dev.subsoil.dig.field;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a loose object is doing. Later releases may add values. */
public enum ObjectPhase {
    /** Lying still. */
    @JsonProperty("resting")
    RESTING,
    /** Being shoved into the next cell. */
    @JsonProperty("sliding")
    SLIDING,
    /** About to fall. */
    @JsonProperty("wobbling")
    WOBBLING,
    /** Falling, with whoever it has caught. */
    @JsonProperty("falling")
    FALLING,
    /** In pieces, and about to vanish. */
    @JsonProperty("breaking")
    BREAKING
}
