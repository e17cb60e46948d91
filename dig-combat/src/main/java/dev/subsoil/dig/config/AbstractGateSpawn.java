package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import org.immutables.value.Value;

/** A cell of bedrock that opens when the player takes an item. */
@Value.Immutable
@HasShape
abstract class AbstractGateSpawn {
    final Opaque opaque = Opaque.FIELDS;

    /** The kind of item that opens it. */
    @Value.Parameter
    public abstract String item();

    /** Its cell, which the map draws as bedrock. */
    @Value.Parameter
    public abstract Cell at();
}
