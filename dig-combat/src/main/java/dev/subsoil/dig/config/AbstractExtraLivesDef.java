package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import org.immutables.value.Value;

/** The scores that are worth a life. */
@Value.Immutable
@HasShape
abstract class AbstractExtraLivesDef {
    final Opaque opaque = Opaque.FIELDS;

    /** The first such scores, in rising order. */
    @Value.Parameter
    public abstract List<Long> at();

    /** Points from each further life to the next, or 0 for no further ones. */
    @Value.Default
    public long every() {
        return 0;
    }
}
