package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.Optional;
import org.immutables.value.Value;

/** An enemy that is there when a round begins. */
@Value.Immutable
@HasShape
abstract class AbstractEnemySpawn {
    final Opaque opaque = Opaque.FIELDS;

    /** A key of the config's enemies. */
    @Value.Parameter
    public abstract String kind();

    /** An open cell to stand in. */
    @Value.Parameter
    public abstract Cell at();

    /** The way it faces. Without one it faces along its tunnel. */
    public abstract Optional<Direction> direction();
}
