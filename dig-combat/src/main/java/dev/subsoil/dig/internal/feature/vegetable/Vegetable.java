package dev.subsoil.dig.internal.feature.vegetable;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.ChoiceSlot;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.VegetablePhase;
import dev.subsoil.dig.state.VegetableState;
import org.jspecify.annotations.Nullable;

/** The bonus item that falling objects earn. */
public final class Vegetable implements Feature.Prize {
    private static final String ID = "bonus";

    private final @Nullable VegetableDef def;
    private final Slot falls;
    private final ChoiceSlot<VegetablePhase> phase;
    private final Slot timer;
    private final Slot cell;

    public Vegetable(Setup setup) {
        def = setup.config.vegetable().orElse(null);
        falls = setup.slots.of(Slots.Span.ROUND);
        phase = setup.slots.of(Slots.Span.ROUND, new Choices<>(VegetablePhase.values()), VegetablePhase.WAITING);
        timer = setup.slots.of(Slots.Span.ROUND);
        cell = setup.slots.of(Slots.Span.ROUND, NOWHERE);
    }

    @Override
    public void layOut(World world) {
        if (def != null) {
            cell.set(
                    world,
                    world.grid().cell(world.level.layout.def.vegetableAt().orElse(def.at())));
        }
    }

    public void countFall(World world) {
        falls.countUp(world);
        if (def != null && phase.is(world, VegetablePhase.WAITING) && falls.get(world) >= def.afterObjects()) {
            // This step's own countdown is still to come.
            enter(world, VegetablePhase.PENDING, Units.steps(def.delay()) + 1);
        }
    }

    public void advance(World world) {
        if (def == null) {
            return;
        }
        if (phase.is(world, VegetablePhase.PENDING) && timer.add(world, -1) <= 0) {
            enter(world, VegetablePhase.SHOWING, Units.steps(def.seconds()));
            Cell at = world.grid().at(cell.get(world));
            world.emit(new DigEvent.Vegetable(world.step, ID, prizeKind(world), at.x(), at.y()));
        } else if (phase.is(world, VegetablePhase.SHOWING) && timer.add(world, -1) <= 0) {
            enter(world, VegetablePhase.DONE, 0);
        }
    }

    public void takeIfAt(World world, Player player, int playerCell) {
        if (def != null && Pickups.takes(world, player, this, prizeCell(world), playerCell)) {
            enter(world, VegetablePhase.DONE, 0);
            Pickups.payBonus(
                    world, player, prizeKind(world), score(world), world.grid().at(playerCell));
        }
    }

    @Override
    public int prizeCell(World world) {
        return phase.is(world, VegetablePhase.SHOWING) ? cell.get(world) : NOWHERE;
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
        return def == null
                ? ""
                : Setup.entry(def.table(), world.level.round - 1).kind();
    }

    public void visit(World world, StateVisitor io) {
        falls.visit(world, io, "dropped", 0, Units.LONGEST_COUNT);
        io.enter("vegetable");
        phase.visit(world, io, "phase");
        io.require(
                def != null || phase.is(world, VegetablePhase.WAITING),
                "phase",
                "must be \"waiting\" in a game with no vegetable");
        io.derived("kind", prizeKind(world));
        io.derived("score", score(world), 1);
        timer.visitSeconds(world, io, "timer");
        io.leave();
    }

    @Override
    public void show(World world, DigState.Builder state) {
        state.dropped(falls.get(world))
                .vegetable(VegetableState.builder()
                        .phase(phase.get(world))
                        .kind(prizeKind(world))
                        .score(score(world))
                        .timer(timer.seconds(world))
                        .build());
    }

    private long score(World world) {
        return def == null ? 0 : Setup.entry(def.table(), world.level.round - 1).score();
    }

    private void enter(World world, VegetablePhase next, int steps) {
        phase.set(world, next);
        timer.set(world, steps);
    }
}
