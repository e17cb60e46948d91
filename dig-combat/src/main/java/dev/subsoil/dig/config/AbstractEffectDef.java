package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** What an item does to the player for a while. It ends with the life at the latest. */
@Value.Immutable
@HasShape
abstract class AbstractEffectDef {
    final Opaque opaque = Opaque.FIELDS;

    /** What the player's speed is multiplied by. */
    @Value.Default
    public double speed() {
        return 1;
    }

    /** Whether touches, flames and other players' weapons do no harm. A falling object still kills. */
    @Value.Default
    public boolean shield() {
        return false;
    }

    /** Seconds that it lasts. */
    public abstract double seconds();
}
