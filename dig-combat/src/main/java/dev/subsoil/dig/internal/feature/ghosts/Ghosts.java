package dev.subsoil.dig.internal.feature.ghosts;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Quarry;
import dev.subsoil.dig.internal.basics.Seats;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;

/** The shared meter, and the passage of a cut-off enemy through the earth. */
public final class Ghosts implements Feature {
    private final DigAI ai;
    private final int delaySteps;
    private final int shortestSteps;
    private final int longestSteps;
    private final int keepAway;

    // The meter's figures are in 60,000ths.
    private final long full;
    private final LongSlot meter;
    private final LongSlot gain;
    private final LongSlot gainAtRest;

    public Ghosts(Setup setup) {
        ai = setup.config.ai();
        delaySteps = Units.steps(ai.ghostDelay());
        shortestSteps = Math.max(1, Units.steps(ai.ghostMinSeconds()));
        longestSteps = Units.steps(ai.ghostMaxSeconds());
        keepAway = Units.distance(ai.ghostKeepAway());
        full = Math.max(1, Math.round(ai.ghostMeter() * CELL));
        meter = setup.slots.ofLong(Slots.Span.ATTEMPT);
        gain = setup.slots.ofLong(Slots.Span.ROUND);
        gainAtRest = setup.slots.ofLong(Slots.Span.ROUND);
    }

    @Override
    public void layOut(World world) {
        double perSecond = ai.ghostBase() + ai.ghostPerRound() * (world.level.round - 1);
        double rate = world.setup.scale.ghostRate();
        gain.set(world, Math.min(full, Math.round(perSecond * rate * 1000)));
        gainAtRest.set(world, Math.min(full, Math.round((perSecond + ai.restBonus()) * rate * 1000)));
    }

    public void fillMeter(World world) {
        boolean anyMoves = false;
        for (Player player : world.players) {
            anyMoves |= player.moving;
        }
        meter.set(world, Math.min(meter.get(world) + (anyMoves ? gain : gainAtRest).get(world), full));
    }

    /** Spends a full meter on a walker that no tunnel takes to any player, and returns whether it did. */
    public boolean claimMeter(World world, Enemy enemy) {
        EnemyKindDef kind = enemy.kind.def;
        if (meter.get(world) < full
                || !kind.ghosts()
                || world.roundTime < delaySteps
                || Quarry.canReach(world, enemy, kind.eatsObjects() ? Passage.TUNNELS : Passage.TUNNELS_AROUND_OBJECTS)
                || areThereEnough(world)
                || !Quarry.canReach(world, enemy, Passage.EARTH)) {
            return false;
        }
        meter.set(world, 0);
        enemy.pendingGhost = true;
        return true;
    }

    public void beginIfDue(World world, Enemy enemy) {
        if (enemy.pendingGhost) {
            enemy.enter(EnemyPhase.GHOST, 0);
            world.emit(new DigEvent.Ghost(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
        }
    }

    /** Returns whether a ghost on a centre could land there, wherever it is going. */
    public boolean canLand(World world, Enemy enemy) {
        int cell = world.cellOf(enemy);
        return world.earth.isOpen(cell)
                && !world.earth.isBlocked(cell)
                && enemy.timer >= shortestSteps
                && !Seats.isAnyoneWithin(world, enemy.x, enemy.y, keepAway);
    }

    /** Returns whether a ghost that hunts the player has gone far enough. */
    public boolean hasArrived(World world, Enemy enemy) {
        return enemy.timer >= longestSteps || Quarry.canReach(world, enemy, Passage.TUNNELS_AROUND_OBJECTS);
    }

    public void land(World world, Enemy enemy) {
        Holds.release(world, enemy);
        world.emit(new DigEvent.Materialise(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
    }

    private static boolean areThereEnough(World world) {
        int wanted = world.setup.scale.maxGhosts();
        for (int i = 0; wanted > 0 && i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if ((enemy.phase == EnemyPhase.GHOST || enemy.pendingGhost) && --wanted == 0) {
                return true;
            }
        }
        return false;
    }

    public void visit(World world, StateVisitor io) {
        meter.set(world, io.number("ghostMeter", meter.get(world), 0, full, CELL));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        state.ghostMeter(Units.cells(meter.get(world)));
    }
}
