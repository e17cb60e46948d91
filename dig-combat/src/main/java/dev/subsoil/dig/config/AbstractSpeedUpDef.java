package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** When a round's enemies take on their fast speed. */
@Value.Immutable
@HasShape
abstract class AbstractSpeedUpDef {
    final Opaque opaque = Opaque.FIELDS;

    /** The first round that this applies to. It holds until a later entry takes over. */
    @Value.Parameter
    public abstract int fromRound();

    /** They speed up when this many or fewer are left, counting those yet to come out. */
    @Value.Parameter
    public abstract int remaining();
}
