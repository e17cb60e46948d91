package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import org.immutables.value.Value;

/** What an item is doing for the player. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = EffectState.Builder.class)
interface AbstractEffectState {
    /** The kind of item that gave it. */
    String item();

    /** What it multiplies the player's speed by. */
    double speed();

    /** Whether it stops touches, flames and other players' weapons. */
    boolean shield();

    /** Seconds until it ends. */
    double timer();

    /** From 0 to 1, how much of its time is spent. */
    double progress();
}
