package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.Optional;
import org.immutables.value.Value;

/** Something to pick up, there when a round begins. */
@Value.Immutable
@HasShape
abstract class AbstractItemSpawn {
    final Opaque opaque = Opaque.FIELDS;

    /** Any name. The config's itemKinds, or its cherries, say what taking it does. */
    @Value.Parameter
    public abstract String kind();

    /** Its cell. */
    @Value.Parameter
    public abstract Cell at();

    /** A label that the items of one streak share. */
    public abstract Optional<String> group();
}
