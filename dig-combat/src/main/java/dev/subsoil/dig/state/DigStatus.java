package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The stage of a round. Input counts only while playing. */
public enum DigStatus {
    /** The player digs in unaided. */
    @JsonProperty("intro")
    INTRO,
    /** Everything waits for play to begin. */
    @JsonProperty("ready")
    READY,
    /** The player is in control. */
    @JsonProperty("playing")
    PLAYING,
    /** A life has just been lost. */
    @JsonProperty("dying")
    DYING,
    /** The round has just been won. */
    @JsonProperty("clear")
    CLEAR,
    /** No life is left, and nothing changes any more unless a command gives another. */
    @JsonProperty("game-over")
    GAME_OVER
}
