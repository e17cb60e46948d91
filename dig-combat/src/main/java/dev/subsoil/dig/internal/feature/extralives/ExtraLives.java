package dev.subsoil.dig.internal.feature.extralives;

import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a life at certain scores. Each is worth one only the first time that it is reached. */
public final class ExtraLives implements Feature {
    private final @Nullable ExtraLivesDef def;

    /** The score that is worth the next life, or 0. */
    private final LongSlot next;

    public ExtraLives(Setup setup) {
        def = setup.config.extraLives().orElse(null);
        next = setup.slots.ofLong(Slots.Span.GAME, nextAfter(def, 0));
    }

    public void awardEarned(World world) {
        while (next.isSet(world) && world.peakScore >= next.get(world)) {
            Lives.award(world);
            // With no room for more lives, skip ahead rather than count through every one.
            next.set(world, nextAfter(def, world.lives == Limits.MOST_LIVES ? world.peakScore : next.get(world)));
        }
    }

    private static long nextAfter(@Nullable ExtraLivesDef def, long score) {
        if (def == null) {
            return 0;
        }
        long last = 0;
        for (long at : def.at()) {
            if (at > score) {
                return at;
            }
            last = at;
        }
        return def.every() == 0 ? 0 : last + ((score - last) / def.every() + 1) * def.every();
    }

    public void visit(World world, StateVisitor io) {
        if (io.isReading()) {
            next.set(world, nextAfter(def, world.peakScore));
        }
        io.derived("nextLife", next.get(world), 1);
    }

    @Override
    public void inherit(World world, World old, List<Feature> oldFeatures) {
        next.set(world, nextAfter(def, world.peakScore));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        state.nextLife(next.get(world));
    }
}
