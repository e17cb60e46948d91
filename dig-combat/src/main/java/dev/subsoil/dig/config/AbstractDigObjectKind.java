package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.PlainValueStyle;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import org.immutables.value.Value;

/** A kind of loose object, and the points for dropping it on enemies. */
@Value.Immutable
@HasShape
@PlainValueStyle
abstract class AbstractDigObjectKind implements LooseObjectKind {
    final Opaque opaque = Opaque.FIELDS;

    /** Seconds from losing its support to falling. */
    @Override
    public abstract double wobbleSeconds();

    /** Cells a second while it falls. */
    @Override
    public abstract double fallSpeed();

    /** The shortest fall, in cells, that breaks it. */
    @Override
    public abstract int breakAfter();

    /** Seconds that its pieces block the cell. */
    @Override
    public abstract double breakSeconds();

    /** Whether it can be shoved sideways. */
    @Override
    @Value.Default
    public boolean pushable() {
        return false;
    }

    /** Points for one fall, by how many enemies it caught. The last entry serves for more. */
    public abstract List<Long> crushScores();

    /** Returns a builder that holds these values. */
    public DigObjectKind.Builder toBuilder() {
        return DigObjectKind.builder()
                .wobbleSeconds(wobbleSeconds())
                .fallSpeed(fallSpeed())
                .breakAfter(breakAfter())
                .breakSeconds(breakSeconds())
                .pushable(pushable())
                .crushScores(crushScores());
    }
}
