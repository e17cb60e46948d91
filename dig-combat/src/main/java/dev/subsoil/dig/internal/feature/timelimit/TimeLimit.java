package dev.subsoil.dig.internal.feature.timelimit;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import java.util.List;

/** Takes a life from everybody in the field once an attempt at the round has lasted too long. */
public final class TimeLimit implements Feature {
    /** The steps that an attempt may last in this round, or 0 for any number. */
    private final Slot limit;

    private final Slot elapsed;

    public TimeLimit(Setup setup) {
        limit = setup.slots.of(Slots.Span.ROUND);
        elapsed = setup.slots.of(Slots.Span.ATTEMPT);
    }

    @Override
    public void layOut(World world) {
        double seconds = world.level
                .layout
                .def
                .timeLimit()
                .orElse(world.config.timeLimit().orElse(0.0));
        limit.set(world, Units.steps(seconds));
    }

    public void advance(World world) {
        if (limit.isSet(world)) {
            elapsed.set(world, Math.min(elapsed.get(world) + 1, limit.get(world)));
            // One who reaches the exit in the last step has been in time.
            if (elapsed.get(world) == limit.get(world) && !world.hasAchieved(ClearCondition.EXIT)) {
                for (Player player : world.turns) {
                    Lives.threaten(world, player, DeathCause.TIME);
                }
            }
        }
    }

    public void visit(World world, StateVisitor io) {
        if (limit.isSet(world)) {
            elapsed.set(world, (int) io.number("lifeTime", elapsed.get(world), 0, limit.get(world), Units.SECOND));
        }
    }

    /** A shorter limit takes from the time that the player had left only what a fresh start would lack too. */
    @Override
    public void inherit(World world, World old, List<Feature> oldFeatures) {
        TimeLimit before = Feature.find(oldFeatures, TimeLimit.class);
        int left = before.limit.get(old) - before.elapsed.get(old);
        elapsed.set(world, Math.min(elapsed.get(world), Math.max(0, limit.get(world) - left)));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        if (limit.isSet(world)) {
            state.timeLeft(Units.seconds(limit.get(world) - elapsed.get(world)));
        }
    }
}
