package dev.subsoil.dig.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Prizes;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.VegetablePhase;
import java.util.Optional;

/** The bonus item that falling objects earn. */
public final class Vegetable {
    private Vegetable() {}

    /** Returns this round's item, in a game that has one. */
    public static Optional<VegetableEntry> ofRound(World world) {
        return world.setup.config.vegetable().map(def -> Setup.entry(def.table(), world.level.round - 1));
    }

    static void countFall(World world) {
        Prizes prizes = world.prizes;
        prizes.dropped = Units.countUp(prizes.dropped);
        VegetableDef def = world.setup.config.vegetable().orElse(null);
        if (def != null && prizes.vegetable == VegetablePhase.WAITING && prizes.dropped >= def.afterObjects()) {
            prizes.vegetable = VegetablePhase.PENDING;
            prizes.vegetableTimer = Units.steps(def.delay()) + 1; // This step's own countdown is still to come.
        }
    }

    static void advance(World world) {
        Prizes prizes = world.prizes;
        if (prizes.vegetable == VegetablePhase.PENDING && --prizes.vegetableTimer <= 0) {
            prizes.vegetable = VegetablePhase.SHOWING;
            prizes.vegetableTimer = Units.steps(def(world).seconds());
            Cell at = def(world).at();
            world.emit(new DigEvent.Vegetable(
                    world.step, Prizes.VEGETABLE_ID, ofRound(world).get().kind(), at.x(), at.y()));
        } else if (prizes.vegetable == VegetablePhase.SHOWING && --prizes.vegetableTimer <= 0) {
            end(prizes);
        }
    }

    static void takeIfAt(World world, int cell) {
        if (world.prizes.vegetable == VegetablePhase.SHOWING && cell == world.level.vegetableCell) {
            VegetableEntry entry = ofRound(world).get();
            end(world.prizes);
            Pickups.payBonus(world, entry.kind(), entry.score(), cell);
        }
    }

    private static void end(Prizes prizes) {
        prizes.vegetable = VegetablePhase.DONE;
        prizes.vegetableTimer = 0;
    }

    private static VegetableDef def(World world) {
        return world.setup.config.vegetable().get();
    }
}
