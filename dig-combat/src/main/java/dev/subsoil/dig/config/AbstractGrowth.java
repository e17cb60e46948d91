package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** How many of a thing each generated round has. */
@Value.Immutable
@HasShape
interface AbstractGrowth {
    /** How many the first generated round has. */
    @Value.Parameter
    int start();

    /** How many more each later round has. At 0.5, every second round adds one. */
    @Value.Parameter
    @Value.Default
    default double perRound() {
        return 0;
    }

    /** The number at which that growth stops. */
    @Value.Parameter
    int most();
}
