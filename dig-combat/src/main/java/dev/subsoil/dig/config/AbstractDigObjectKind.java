package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.json.HasCodec;
import java.util.List;
import org.immutables.value.Value;

/** A kind of loose object, and the points for dropping it on enemies. */
@Value.Immutable
@HasCodec
interface AbstractDigObjectKind extends LooseObjectKind {
    /** Seconds from losing its support to falling. */
    @Override
    double wobbleSeconds();

    /** Cells a second while it falls. */
    @Override
    double fallSpeed();

    /** The shortest fall, in cells, that breaks it. */
    @Override
    int breakAfter();

    /** Seconds that its pieces block the cell. */
    @Override
    double breakSeconds();

    /** Whether it can be shoved sideways. The default is false. */
    @Override
    @Value.Default
    default boolean pushable() {
        return false;
    }

    /** Points for one fall, by how many enemies it caught. The last entry serves for more. */
    List<Long> crushScores();
}
