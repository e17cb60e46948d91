package dev.subsoil.dig.internal.feature.diamond;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rare prize that a broken object can leave. */
public final class Diamond implements Feature.Prize {
    private static final String ID = "diamond";
    private static final List<String> NEVER = List.of("");
    private static final List<String> ABSENT_OR_THERE = List.of("", ID);

    private final @Nullable DiamondDef def;
    private final Slot cell;

    public Diamond(Setup setup) {
        def = setup.config.diamond().orElse(null);
        cell = setup.slots.of(Slots.Span.ROUND, NOWHERE);
    }

    public void maybeReveal(World world, int where) {
        if (def != null
                && world.level.round >= def.fromRound()
                && cell.get(world) == NOWHERE
                && !world.hasAchieved(ClearCondition.DIAMOND)
                && Chance.happens(world.rng, Chance.of(def.chance()))) {
            cell.set(world, where);
            world.emit(new DigEvent.Diamond(
                    world.step, ID, world.grid().col(where), world.grid().row(where)));
        }
    }

    public void takeIfAt(World world, Player player, int playerCell) {
        if (def != null && Pickups.takes(world, player, this, prizeCell(world), playerCell)) {
            cell.set(world, NOWHERE);
            world.setAchieved(ClearCondition.DIAMOND, true);
            Pickups.payBonus(world, player, ID, def.score(), world.grid().at(playerCell));
        }
    }

    @Override
    public int prizeCell(World world) {
        return cell.get(world);
    }

    @Override
    public boolean canAppear() {
        return def != null;
    }

    @Override
    public String prizeId() {
        return ID;
    }

    @Override
    public String prizeKind(World world) {
        return ID;
    }

    public void visit(World world, StateVisitor io) {
        if (io.name("diamond", cell.get(world) == NOWHERE ? 0 : 1, def == null ? NEVER : ABSENT_OR_THERE) == 1) {
            cell.set(world, io.cell("diamondAt", Math.max(0, cell.get(world)), world.grid()));
        }
        world.visitAchieved(io, "diamondTaken", ClearCondition.DIAMOND);
    }

    @Override
    public void show(World world, DigState.Builder state) {
        if (cell.get(world) != NOWHERE) {
            state.diamond(ID);
        }
    }
}
