package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What the harpoon is doing. */
public enum HarpoonPhase {
    /** Ready to throw. */
    @JsonProperty("idle")
    IDLE,
    /** Flying. */
    @JsonProperty("extending")
    EXTENDING,
    /** In an enemy. */
    @JsonProperty("attached")
    ATTACHED
}
