package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** When a round's enemies take on their fast speed. */
@Value.Immutable
@HasShape
interface AbstractSpeedUpDef {
    /** The first round that this applies to. It holds until a later entry takes over. */
    @Value.Parameter
    int fromRound();

    /** They speed up when this many or fewer are left, counting those yet to come out. */
    @Value.Parameter
    int remaining();
}
