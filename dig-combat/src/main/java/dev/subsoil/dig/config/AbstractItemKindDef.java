package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** What one kind of item does when the player takes it. */
@Value.Immutable
@HasShape
abstract class AbstractItemKindDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Points for taking it. */
    @Value.Default
    public long score() {
        return 0;
    }

    /** Lives that it gives. */
    @Value.Default
    public int lives() {
        return 0;
    }

    /** What it does to the player for a while. */
    public abstract Optional<EffectDef> effect();

    /** The kind of item that is its key. It stays where it is until the player has taken one of those in this round. */
    public abstract Optional<String> requires();

    /** How many of the kind that it requires must have been taken in this round, by all seats together. */
    @Value.Default
    public int requiresCount() {
        return 1;
    }

    /** Whether taking it wins the round, as an exit does. */
    @Value.Default
    public boolean clears() {
        return false;
    }

    /** Returns how many more of the kind that it requires must be taken, given a state's {@code collected()}. At 0 it is unlocked. */
    public int stillNeeds(Map<String, Integer> collected) {
        return requires().isPresent()
                ? Math.max(
                        0, requiresCount() - collected.getOrDefault(requires().get(), 0))
                : 0;
    }
}
