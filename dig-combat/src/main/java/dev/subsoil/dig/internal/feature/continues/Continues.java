package dev.subsoil.dig.internal.feature.continues;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import java.util.List;

/** Gives fresh lives after the game is over, which starts the round again. */
public final class Continues implements Feature {
    private final int allowed;
    private final Slot used;

    public Continues(Setup setup) {
        allowed = setup.config.continues();
        used = setup.slots.of(Slots.Span.GAME);
    }

    public void useOne(World world) {
        if (world.status == DigStatus.GAME_OVER && !Lives.canGoOn(world) && left(world) > 0) {
            used.add(world, 1);
            Lives.refill(world);
            world.emit(new DigEvent.Continue(world.step, left(world)));
        }
    }

    public boolean wasUsed(World world) {
        return used.isSet(world);
    }

    private int left(World world) {
        return Math.max(0, allowed - used.get(world));
    }

    public void forget(World world) {
        used.set(world, 0);
    }

    /** After an upgrade, more may have been used than the config allows. */
    public void visit(World world, StateVisitor io) {
        if (allowed > 0 || io.isPresent("continuesUsed", wasUsed(world))) {
            used.visit(world, io, "continuesUsed", 0, Limits.MOST_LIVES);
        }
    }

    @Override
    public void inherit(World world, World old, List<Feature> oldFeatures) {
        used.set(world, Feature.find(oldFeatures, Continues.class).used.get(old));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        state.continuesLeft(left(world));
    }
}
