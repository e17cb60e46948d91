package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What has become of a nest's food. */
public enum FoodPhase {
    /** The nest still holds monsters. */
    @JsonProperty("none")
    NONE,
    /** It lies on the nest. */
    @JsonProperty("out")
    OUT,
    /** The player has had it. */
    @JsonProperty("eaten")
    EATEN
}
