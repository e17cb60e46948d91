package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.Objects;

/** The ranged attack. A flame has no state of its own: it follows from its owner's phase and timer. */
public final class Fire {
    private Fire() {}

    /** Returns the present length of the flame of an enemy that is firing. */
    public static int length(World world, Enemy enemy) {
        FireDef def = Objects.requireNonNull(enemy.kind.fire);
        long range = Units.distance(def.range());
        int total = Units.steps(def.seconds());
        long grown = range * 3 * (total - enemy.timer + 1) / total;
        return world.level.ground.distanceToBedrock(enemy, (int) Math.max(0, Math.min(range, grown)));
    }

    static void reload(World world, Enemy enemy) {
        FireDef def = enemy.kind.fire;
        enemy.fireIn = def == null ? 0 : Chance.wait(world.rng, def.interval(), world.setup.scale.fireRate());
    }

    /** Makes an enemy that is about to be stopped in mid-attack wait afresh for its next one. */
    static void interrupt(World world, Enemy enemy) {
        if (enemy.phase == EnemyPhase.WINDUP || enemy.phase == EnemyPhase.FIRE) {
            reload(world, enemy);
        }
    }

    static void windUpIfDue(World world, Enemy enemy) {
        FireDef def = enemy.kind.fire;
        if (def != null
                && enemy.fireIn == 0
                && (enemy.phase == EnemyPhase.WALK || enemy.phase == EnemyPhase.DIGGER)
                && (enemy.direction.isHorizontal() || !def.horizontalOnly())) {
            enemy.enter(EnemyPhase.WINDUP, Units.steps(def.windup()));
            world.emit(new DigEvent.Windup(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
            if (enemy.timer == 0) {
                light(world, enemy, def);
            }
        }
    }

    static void advance(World world, Enemy enemy) {
        if (--enemy.timer > 0) {
            return;
        }
        if (enemy.phase == EnemyPhase.WINDUP) {
            light(world, enemy, Objects.requireNonNull(enemy.kind.fire));
        } else {
            reload(world, enemy);
            enemy.resume();
        }
    }

    static boolean burnsPlayer(World world, Enemy enemy) {
        int ahead = enemy.ahead(world.player);
        return ahead >= 0 && enemy.aside(world.player) < Units.HALF_CELL && ahead <= length(world, enemy);
    }

    private static void light(World world, Enemy enemy, FireDef def) {
        enemy.enter(EnemyPhase.FIRE, Units.steps(def.seconds()));
        world.emit(new DigEvent.Fire(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
    }
}
