package dev.subsoil.dig.internal.feature.digscore;

import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.SeatState;
import org.jspecify.annotations.Nullable;

/** Pays for fresh earth. */
public final class DigScore implements Feature.OfPlayers {
    private final @Nullable DigScoreDef def;
    private final int slicesPerPayment;

    /** Fresh slices of earth that have not been paid for. */
    private final PlayerSlot credit;

    public DigScore(Setup setup) {
        def = setup.config.digScore().orElse(null);
        slicesPerPayment = def == null
                ? 1
                : (int) Math.max(1, Math.round(def.per() * setup.config.field().subdivisions()));
        credit = setup.slots.ofPlayer(Slots.Span.GAME);
    }

    public void pay(World world, Player player, int freshSlices) {
        if (def != null) {
            for (credit.add(world, player, freshSlices);
                    credit.get(world, player) >= slicesPerPayment;
                    credit.add(world, player, -slicesPerPayment)) {
                world.emit(
                        new DigEvent.Dig(world.step, def.points(), player.cellsX(), player.cellsY(), player.namedSeat));
            }
        }
    }

    public void visit(World world, Player player, StateVisitor io) {
        credit.set(world, player, (int)
                io.number("digCredit", credit.get(world, player), 0, slicesPerPayment - 1, world.grid().grain));
    }

    @Override
    public void show(World world, Player player, SeatState.Builder state) {
        state.digCredit((double) credit.get(world, player) / world.grid().grain);
    }
}
