package dev.subsoil.dig.internal.feature.nest;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.ObjectSlot;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.QueueRole;
import dev.subsoil.dig.state.SummonsState;
import java.util.ArrayList;
import java.util.List;

/** The freeze that the nest's food brings, and the monsters whose death ends it. */
public final class Freeze {
    private static final int HIDDEN_WITHIN = Units.CELL * 2 / 5;

    /** Steps until it ends at the latest; 0 when there is none. */
    private final Slot stepsLeft;

    /** The serial of the letter carrier, or 0. */
    private final LongSlot carrier;

    private final ObjectSlot<List<Long>> summoned;

    Freeze(Slots slots) {
        stepsLeft = slots.of(Slots.Span.ROUND);
        carrier = slots.ofLong(Slots.Span.ROUND);
        summoned = slots.ofObject(List.of());
    }

    public boolean isOn(World world) {
        return stepsLeft.isSet(world);
    }

    void begin(World world, int steps) {
        stepsLeft.set(world, steps + 1); // This step's own countdown is still to come.
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            catchIfDue(world, enemy);
            if (enemy.origin == Enemy.Origin.LETTER && enemy.inPlay()) {
                countAsSummoned(world, enemy);
            }
        }
    }

    /** A ghost or a stunned enemy is caught only once it is on its feet again. */
    public void catchIfDue(World world, Enemy enemy) {
        if (isOn(world)
                && enemy.kind.def.freezable()
                && enemy.isDeadly()
                && enemy.phase != EnemyPhase.GHOST
                && enemy.phase != EnemyPhase.FROZEN
                && !(world.setup.edition.keepsEnemiesApart() && isBehindAFrozenOne(world, enemy))) {
            Holds.hold(world, enemy, EnemyPhase.FROZEN, 0);
        }
    }

    /** Such an enemy walks on until it can be seen. */
    private static boolean isBehindAFrozenOne(World world, Enemy enemy) {
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy other = world.enemies.get(i);
            if (other.phase == EnemyPhase.FROZEN && other.isWithin(enemy.x, enemy.y, HIDDEN_WITHIN)) {
                return true;
            }
        }
        return false;
    }

    public void countAsSummoned(World world, Enemy enemy) {
        if (isOn(world) && enemy.origin == Enemy.Origin.LETTER) {
            carrier.set(world, enemy.serial);
        } else if (isOn(world) && enemy.origin == Enemy.Origin.SUMMONS) {
            List<Long> more = new ArrayList<>(summoned.get(world));
            more.add(enemy.serial);
            summoned.set(world, more);
        }
    }

    void advance(World world) {
        if (isOn(world)) {
            if (stepsLeft.get(world) == 1 || areSummonsBeaten(world)) {
                thaw(world);
            } else {
                stepsLeft.add(world, -1);
            }
        }
    }

    public void thaw(World world) {
        if (!isOn(world)) {
            return;
        }
        stepsLeft.set(world, 0);
        carrier.set(world, 0);
        summoned.set(world, List.of());
        for (int i = 0; i < world.enemies.size(); i++) {
            if (world.enemies.get(i).phase == EnemyPhase.FROZEN) {
                Holds.release(world, world.enemies.get(i));
            }
        }
        world.emit(new DigEvent.Thaw(world.step));
    }

    private boolean areSummonsBeaten(World world) {
        if (carrier.isSet(world) && world.enemies.inPlay(carrier.get(world)) == null) {
            return true;
        }
        for (int i = 0; i < world.enemies.size(); i++) {
            if (world.enemies.get(i).origin == Enemy.Origin.SUMMONS
                    && world.enemies.get(i).inPlay()) {
                return false;
            }
        }
        return !summoned.get(world).isEmpty() && !Arrivals.isQueued(world, QueueRole.SUMMON);
    }

    void visitTimer(World world, StateVisitor io) {
        stepsLeft.visitSeconds(world, io, "freezeLeft");
    }

    void visitSummons(World world, StateVisitor io) {
        io.derived("frozen", isOn(world));
        if (io.enterIf(isOn(world), "summons")) {
            carrier.set(world, io.id("alpha", carrier.get(world), Enemy.ID_PREFIX));
            summoned.set(world, io.ids("others", summoned.get(world), Enemy.ID_PREFIX));
            io.leave();
        }
    }

    void show(World world, DigState.Builder state) {
        state.frozen(isOn(world));
        if (isOn(world)) {
            SummonsState.Builder summons = SummonsState.builder().alpha(Enemy.idOf(carrier.get(world)));
            summoned.get(world).forEach(serial -> summons.addOthers(Enemy.ID_PREFIX + serial));
            state.summons(summons.build());
        }
    }
}
