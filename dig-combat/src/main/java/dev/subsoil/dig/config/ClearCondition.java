package dev.subsoil.dig.config;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A way to win a round. */
public enum ClearCondition {
    /** No enemy is left, in play or to come. A round that never had any is not won this way. */
    @JsonProperty("enemies")
    ENEMIES,
    /** No scoring item is left. A round that never had any is not won this way. */
    @JsonProperty("cherries")
    CHERRIES,
    /** The word has been completed. */
    @JsonProperty("extra")
    EXTRA,
    /** The diamond has been picked up. */
    @JsonProperty("diamond")
    DIAMOND,
    /** An item that {@code clears} has been taken. That wins a round whether or not this is listed. */
    @JsonProperty("exit")
    EXIT,
    /** A rule of the host's has said so. That wins a round whether or not this is listed. */
    @JsonProperty("rule")
    RULE
}
