package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.Optional;
import org.immutables.value.Value;

/** An enemy that is there when a round begins. */
@Value.Immutable
@HasShape
interface AbstractEnemySpawn {
    /** A key of the config's enemies. */
    @Value.Parameter
    String kind();

    /** An open cell to stand in. */
    @Value.Parameter
    Cell at();

    /** The way it faces. Without one it faces along its tunnel. */
    Optional<Direction> direction();
}
