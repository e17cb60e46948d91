package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.EnemyPhase;

/** Puts everyone in place, for a new round or a new life. */
final class Placement {
    /** The distance that a new life is given from enemies that are not where the layout put them. */
    private static final int BREATHING_SPACE = 2 * Units.CELL;

    private Placement() {}

    static void atRoundStart(World world) {
        Level level = world.level;
        world.enemies.clear();
        for (EnemySpawn spawn : level.enemies) {
            Enemy enemy = Arrivals.add(
                    world, world.setup.kind(spawn.kind()), level.ground.cell(spawn.at()), Enemy.Origin.LAYOUT);
            spawn.direction().ifPresent(direction -> enemy.direction = direction);
        }
        for (ObjectSpawn spawn : level.def.objects()) {
            LooseObjects.add(world, spawn.kind(), level.ground.cell(spawn.at()));
        }
        world.field.objectsMoved();
        placePlayer(world, level.ground.cell(level.walkIn.isEmpty() ? level.start : level.walkIn.get(0)));
    }

    static void afterDeath(World world) {
        world.enemies.removeIf(enemy -> !enemy.inPlay());
        world.enemies.forEach(enemy -> reset(world, enemy));
        world.ball.stop(BallPhase.HELD, 0);
        world.prizes.streak = 0;
        world.prizes.sinceCherry = 0;
        int start = world.level.ground.cell(world.level.start);
        placePlayer(world, Search.nearestFree(world, start, cell -> isSafe(world, cell)));
    }

    private static void placePlayer(World world, int cell) {
        world.player = new Player();
        world.player.direction = world.setup.config.player().direction();
        world.place(world.player, cell);
        world.field.earth.hollow(cell);
        world.ball.follow(world.player);
        world.deathCause = null;
        world.ghostMeter = 0;
    }

    private static void reset(World world, Enemy enemy) {
        boolean goesHome = world.setup.config.resetOnDeath();
        if (goesHome || enemy.phase == EnemyPhase.GHOST) {
            int cell = Search.nearestFree(world, goesHome ? enemy.home : world.cellOf(enemy), any -> true);
            world.field.earth.hollow(cell);
            world.place(enemy, cell);
            enemy.direction = Arrivals.facing(world, cell);
            enemy.escapeLeg = 0;
        }
        if (goesHome) {
            Transforms.become(world, enemy, enemy.baseKind, false);
        }
        Fire.reload(world, enemy);
        enemy.resume();
    }

    private static boolean isSafe(World world, int cell) {
        int x = world.level.ground.col(cell) * Units.CELL;
        int y = world.level.ground.row(cell) * Units.CELL;
        for (Enemy enemy : world.enemies) {
            boolean asDrawn = enemy.origin == Enemy.Origin.LAYOUT
                    && world.setup.config.resetOnDeath()
                    && world.cellOf(enemy) == enemy.home;
            if (enemy.isWithin(x, y, asDrawn ? world.setup.touchRadius : world.setup.touchRadius + BREATHING_SPACE)) {
                return false;
            }
        }
        return !isUnderAFall(world, cell);
    }

    /** Returns whether an object will come down on a cell. One that rests right above the player waits. */
    private static boolean isUnderAFall(World world, int cell) {
        int cols = world.level.ground.cols;
        for (int above = cell - cols; above >= 0; above -= cols) {
            Loose object = world.field.objectIn(above);
            if (object != null) {
                return above != cell - cols || object.phase != ObjectPhase.RESTING;
            } else if (!world.field.earth.isOpen(above)) {
                break;
            }
        }
        return false;
    }
}
