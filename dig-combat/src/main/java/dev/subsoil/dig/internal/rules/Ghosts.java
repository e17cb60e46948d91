package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;

/** The shared meter, and the passage of a cut-off enemy through the earth. */
final class Ghosts {
    private Ghosts() {}

    static void fillMeter(World world) {
        Level level = world.level;
        long gain = world.player.moving ? level.meterGain : level.meterGainAtRest;
        world.ghostMeter = Math.min(world.ghostMeter + gain, level.meterFull);
    }

    /** Returns whether the meter would make a ghost of this enemy, were it cut off. */
    static boolean wantsOne(World world, Enemy enemy) {
        return world.ghostMeter >= world.level.meterFull
                && enemy.kind.def.ghosts()
                && world.roundTime >= Units.steps(world.setup.config.ai().ghostDelay());
    }

    /** Spends the meter on an enemy, unless there are ghosts enough or bedrock would keep it from the player. */
    static boolean claimMeter(World world, Enemy enemy) {
        int cap = world.setup.scale.maxGhosts();
        if ((cap > 0 && count(world) >= cap) || !Steering.canReachPlayer(world, enemy, Passage.EARTH)) {
            return false;
        }
        world.ghostMeter = 0;
        enemy.pendingGhost = true;
        return true;
    }

    static void begin(World world, Enemy enemy) {
        enemy.enter(EnemyPhase.GHOST, 0);
        world.emit(new DigEvent.Ghost(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
    }

    static void landIfAble(World world, Enemy enemy) {
        DigAI ai = world.setup.config.ai();
        Earth earth = world.field.earth;
        int cell = world.cellOf(enemy);
        if (!earth.isOpen(cell)
                || earth.isBlocked(cell)
                || enemy.timer < Math.max(1, Units.steps(ai.ghostMinSeconds()))
                || enemy.isWithin(world.player.x, world.player.y, Units.distance(ai.ghostKeepAway()))) {
            return;
        }
        boolean lands = enemy.exit != null
                ? Escape.canWalkOut(world, enemy, enemy.exit)
                : enemy.timer >= Units.steps(ai.ghostMaxSeconds())
                        || Steering.canReachPlayer(world, enemy, Passage.TUNNELS_AROUND_OBJECTS);
        if (lands) {
            enemy.resume();
            world.emit(new DigEvent.Materialise(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
        }
    }

    /** Brings a hooked ghost to the centre of the open cell that it is over, so that it does not wake in earth. */
    static void pullOut(World world, Enemy enemy) {
        if (enemy.escapeLeg != Escape.LEAVING) {
            world.place(enemy, world.cellOf(enemy));
        }
    }

    private static int count(World world) {
        int ghosts = 0;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            ghosts += enemy.phase == EnemyPhase.GHOST || enemy.pendingGhost ? 1 : 0;
        }
        return ghosts;
    }
}
