package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.PlainValueStyle;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import java.util.Optional;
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

    /** Whether a push can drive it into earth. If not, the cell ahead must be open. */
    @Value.Default
    public boolean pushesThroughEarth() {
        return true;
    }

    /** Whether it rolls off another object, to a side where that cell and the one below are open and empty. It tries the left first. */
    @Value.Default
    public boolean rolls() {
        return false;
    }

    /** A key of the config's itemKinds. Unless it is falling, the player walks into it and takes it as an item of that kind. */
    public abstract Optional<String> item();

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
                .pushesThroughEarth(pushesThroughEarth())
                .rolls(rolls())
                .item(item())
                .crushScores(crushScores());
    }
}
