package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** What a round's nest does. Once empty it offers food, which freezes some enemies and summons others. */
@Value.Immutable
@HasShape
abstract class AbstractNestDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Seconds from one monster to the next. */
    public abstract double interval();

    /** What comes out: a key of the config's enemies. */
    public abstract String kind();

    /** Points for the food in round 1, round 2 and so on. The last entry serves for later ones. */
    public abstract List<Long> foodScores();

    /** Who the food brings, along with a letter carrier if the config has extra. */
    public abstract List<SummonDef> summons();

    /** Seconds after which the freeze ends at the latest. */
    @Value.Default
    public double freezeSeconds() {
        return 15;
    }

    /** A key of the config's objectKinds: what a summoned monster turns into when the weapon kills it. */
    public abstract Optional<String> leaves();
}
