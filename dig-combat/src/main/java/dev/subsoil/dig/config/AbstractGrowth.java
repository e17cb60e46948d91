package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** How many of a thing each generated round has. */
@Value.Immutable
@HasShape
abstract class AbstractGrowth {
    final Opaque opaque = Opaque.FIELDS;

    /** How many the first generated round has. */
    @Value.Parameter
    public abstract int start();

    /** How many more each later round has. At 0.5, every second round adds one. */
    @Value.Parameter
    @Value.Default
    public double perRound() {
        return 0;
    }

    /** The number at which that growth stops. */
    @Value.Parameter
    public abstract int most();
}
