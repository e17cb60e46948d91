package dev.subsoil.dig.state;

import dev.subsoil.dig.internal.config.file.HasCodec;
import org.immutables.value.Value;

/** What an item is doing for the player. */
@Value.Immutable
@HasCodec
interface AbstractEffectState {
    /** The kind of item that gave it. */
    String item();

    /** What it multiplies the player's speed by. */
    double speed();

    /** Whether it stops touches and flames. */
    boolean shield();

    /** Seconds until it ends. */
    double timer();

    /** From 0 to 1, how much of its time is spent. */
    double progress();
}
