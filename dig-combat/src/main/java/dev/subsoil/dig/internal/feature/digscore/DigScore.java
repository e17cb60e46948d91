package dev.subsoil.dig.internal.feature.digscore;

import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import org.jspecify.annotations.Nullable;

/** Pays for fresh earth. */
public final class DigScore implements Feature {
    private final @Nullable DigScoreDef def;
    private final int slicesPerPayment;

    /** Fresh slices of earth that have not been paid for. */
    private final Slot credit;

    public DigScore(Setup setup) {
        def = setup.config.digScore().orElse(null);
        slicesPerPayment = def == null
                ? 1
                : (int) Math.max(1, Math.round(def.per() * setup.config.field().subdivisions()));
        credit = setup.slots.of(Slots.Span.GAME);
    }

    public void pay(World world, int freshSlices) {
        if (def != null) {
            for (credit.add(world, freshSlices);
                    credit.get(world) >= slicesPerPayment;
                    credit.add(world, -slicesPerPayment)) {
                world.emit(new DigEvent.Dig(world.step, def.points(), world.player.cellsX(), world.player.cellsY()));
            }
        }
    }

    public void visit(World world, StateVisitor io) {
        credit.set(world, (int) io.number("digCredit", credit.get(world), 0, slicesPerPayment - 1, world.grid().grain));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        state.digCredit((double) credit.get(world) / world.grid().grain);
    }
}
