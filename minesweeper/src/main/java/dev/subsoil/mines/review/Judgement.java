package dev.subsoil.mines.review;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a reveal was worth, going by what the player could see and not by how it turned out. */
public enum Judgement {
    /** The move was certainly safe. */
    @JsonProperty("certain")
    CERTAIN,
    /** The move was a risk, and no cell on the board was certainly safe. */
    @JsonProperty("forced-guess")
    FORCED_GUESS,
    /** The move was a risk, though some cell was certainly safe. */
    @JsonProperty("needless-guess")
    NEEDLESS_GUESS,
    /** The move was certain to hit a mine. */
    @JsonProperty("mistake")
    MISTAKE
}
