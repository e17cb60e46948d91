package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import org.immutables.value.Value;

/** The scores that are worth a life. */
@Value.Immutable
@HasShape
interface AbstractExtraLivesDef {
    /** The first such scores, in rising order. */
    @Value.Parameter
    List<Long> at();

    /** Points from each further life to the next, or 0 for no further ones. */
    @Value.Default
    default long every() {
        return 0;
    }
}
