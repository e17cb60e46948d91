package dev.subsoil.dig.internal.feature.extralives;

import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.LongPlayerSlot;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.SeatState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a life at certain scores. Each is worth one only the first time that it is reached. */
public final class ExtraLives implements Feature.OfPlayers {
    private final @Nullable ExtraLivesDef def;

    /** The score that is worth the next life, or 0. */
    private final LongPlayerSlot next;

    public ExtraLives(Setup setup) {
        def = setup.config.extraLives().orElse(null);
        next = setup.slots.ofPlayerLong(Slots.Span.GAME, nextAfter(def, 0));
    }

    public void awardEarned(World world) {
        for (int i = 0; def != null && i < world.turns.length; i++) {
            awardEarned(world, world.turns[i]);
        }
    }

    private void awardEarned(World world, Player player) {
        while (next.isSet(world, player) && player.peakScore >= next.get(world, player)) {
            Lives.award(world, player);
            // With no room for more lives, skip ahead rather than count through every one.
            next.set(
                    world,
                    player,
                    nextAfter(def, player.lives == Limits.MOST_LIVES ? player.peakScore : next.get(world, player)));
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

    public void visit(World world, Player player, StateVisitor io) {
        if (io.isReading()) {
            next.set(world, player, nextAfter(def, player.peakScore));
        }
        io.derived("nextLife", next.get(world, player), 1);
    }

    @Override
    public void inherit(World world, World old, List<Feature> oldFeatures) {
        for (Player player : world.players) {
            next.set(world, player, nextAfter(def, player.peakScore));
        }
    }

    @Override
    public void show(World world, Player player, SeatState.Builder state) {
        state.nextLife(next.get(world, player));
    }
}
