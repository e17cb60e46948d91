package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What the player died of. Later releases may add values. */
public enum DeathCause {
    /** An enemy's touch. */
    @JsonProperty("enemy")
    ENEMY,
    /** A ranged attack. */
    @JsonProperty("fire")
    FIRE,
    /** A falling object. */
    @JsonProperty("crush")
    CRUSH,
    /** The time limit. */
    @JsonProperty("time")
    TIME,

    /** The command {@code give-up}. */
    @JsonProperty("give-up")
    GIVE_UP,

    /** A host's rule. */
    @JsonProperty("rule")
    RULE,
    /** Another player's weapon, in versus. */
    @JsonProperty("player")
    PLAYER
}
