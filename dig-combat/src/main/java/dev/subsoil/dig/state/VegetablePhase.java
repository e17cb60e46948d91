package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How far the bonus item of a round has come. */
public enum VegetablePhase {
    /** Not earned yet. */
    @JsonProperty("waiting")
    WAITING,
    /** Earned, and about to show. */
    @JsonProperty("pending")
    PENDING,
    /** There to be picked up. */
    @JsonProperty("showing")
    SHOWING,
    /** Picked up or missed. */
    @JsonProperty("done")
    DONE
}
