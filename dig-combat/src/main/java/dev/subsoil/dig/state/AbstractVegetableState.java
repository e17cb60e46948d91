package dev.subsoil.dig.state;

import dev.subsoil.dig.internal.config.file.HasCodec;
import org.immutables.value.Value;

/** The bonus item of this round. */
@Value.Immutable
@HasCodec
interface AbstractVegetableState {
    /** How far it has come. */
    VegetablePhase phase();

    /** Its name; empty in a game that has none. */
    String kind();

    /** Its points. */
    long score();

    /** Seconds until it shows, or until it goes. */
    double timer();
}
