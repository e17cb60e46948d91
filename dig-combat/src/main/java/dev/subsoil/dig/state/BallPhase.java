package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What the ball is doing. */
public enum BallPhase {
    /** Ready to throw. */
    @JsonProperty("held")
    HELD,
    /** Loose in the tunnels. */
    @JsonProperty("flying")
    FLYING,
    /** Spent on a kill, and coming back. */
    @JsonProperty("recharging")
    RECHARGING
}
