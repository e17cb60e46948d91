package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What an enemy is doing. Later releases may add values. */
public enum EnemyPhase {
    /** Following tunnels. */
    @JsonProperty("walk")
    WALK,
    /** Passing through earth. */
    @JsonProperty("ghost")
    GHOST,
    /** Harmless, with stages from the harpoon on it. */
    @JsonProperty("inflated")
    INFLATED,
    /** Harmless, and about to recover. */
    @JsonProperty("stunned")
    STUNNED,
    /** About to attack. */
    @JsonProperty("windup")
    WINDUP,
    /** Attacking. */
    @JsonProperty("fire")
    FIRE,
    /** Cutting its own way to the player. */
    @JsonProperty("digger")
    DIGGER,
    /** Held by the food, and still deadly to touch. */
    @JsonProperty("frozen")
    FROZEN,
    /** Fleeing, and still deadly to touch. */
    @JsonProperty("escaping")
    ESCAPING,
    /** Killed by the harpoon. */
    @JsonProperty("popped")
    POPPED,
    /** Caught by a falling object. */
    @JsonProperty("crushed")
    CRUSHED,
    /** Killed by the ball or by a host's rule. */
    @JsonProperty("killed")
    KILLED,
    /** Gone past the edge. */
    @JsonProperty("escaped")
    ESCAPED
}
