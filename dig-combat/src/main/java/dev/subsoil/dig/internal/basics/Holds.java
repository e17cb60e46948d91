package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;

/** Stopping an enemy, and letting it go again. */
public final class Holds {
    private Holds() {}

    /** Returns whether an enemy can be touched. Earth hides one that drifts. */
    public static boolean isExposed(World world, Enemy enemy) {
        return enemy.inPlay() && (!enemy.isDrifting() || world.earth.isOpen(world.cellOf(enemy)));
    }

    /** Stops an exposed enemy. One that drifts is brought to the centre of its cell, so that it does not wake in earth. */
    public static void hold(World world, Enemy enemy, EnemyPhase phase, int steps) {
        if (enemy.isDrifting() && !enemy.leaving) {
            world.place(enemy, world.cellOf(enemy));
        }
        world.hooks.enemyInterrupted(world, enemy);
        enemy.enter(phase, steps);
    }

    /** Stuns an exposed enemy for a step or more. */
    public static void stun(World world, Enemy enemy, int steps) {
        hold(world, enemy, EnemyPhase.STUNNED, steps);
        enemy.stunSteps = steps;
        world.hooks.enemyDowned(world, enemy);
        world.emit(new DigEvent.Stun(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
    }

    /** Sends an enemy back to what it does when nothing holds it. */
    public static void release(World world, Enemy enemy) {
        enemy.enter(enemy.kind.def.digs() ? EnemyPhase.DIGGER : EnemyPhase.WALK, 0);
        world.hooks.enemyResumed(world, enemy);
    }
}
