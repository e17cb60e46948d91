package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a monster is coming. */
public enum QueueRole {
    /** To carry a letter. */
    @JsonProperty("alpha")
    ALPHA,
    /** Because the food was eaten. */
    @JsonProperty("summon")
    SUMMON,
    /** To come out of the nest again, after the player died. */
    @JsonProperty("nest")
    NEST
}
