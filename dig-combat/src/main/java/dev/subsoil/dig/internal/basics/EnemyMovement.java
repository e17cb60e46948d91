package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Speeds;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;

/** Carries an enemy from centre to centre. At each centre the hooks say where to go next. */
public final class EnemyMovement {
    private EnemyMovement() {}

    public static void move(World world, Enemy enemy) {
        if (!runOn(world, enemy) && !moveWithCare(world, enemy)) {
            return;
        }
        if (enemy.kind.def.eatsItems() && enemy.isSolid()) {
            Pickups.swallow(world, enemy);
        }
    }

    /** In most steps a walker is between the centres of a clear tunnel, where only a landing object could stop it. */
    private static boolean runOn(World world, Enemy enemy) {
        if (enemy.clearRun == 0) {
            return false;
        }
        int budget = world.hooks.enemySpeed(world, enemy, openPace(world, enemy));
        if (budget >= enemy.clearRun || world.earth.isBlocked(enemy.runsTo)) {
            enemy.clearRun = 0;
            return false;
        }
        enemy.clearRun -= budget;
        enemy.advance(budget);
        return true;
    }

    /** Returns false if the enemy waits on a centre. */
    private static boolean moveWithCare(World world, Enemy enemy) {
        if (enemy.atCentre() && !leaveCentre(world, enemy)) {
            return false;
        }
        int budget = world.hooks.enemySpeed(world, enemy, pace(world, enemy));
        int distance = travel(world, enemy, budget);
        if (distance > 0 && distance < budget && enemy.atCentre() && leaveCentre(world, enemy)) {
            travel(world, enemy, budget - distance);
        }
        return true;
    }

    /** Returns false if the enemy stays on the centre for this step. */
    private static boolean leaveCentre(World world, Enemy enemy) {
        Direction way = world.hooks.steer(world, enemy);
        if (way == null) {
            return false;
        }
        enemy.direction = way;
        return !world.setup.edition.keepsEnemiesApart()
                || enemy.leaving
                || world.lanes().claim(world, enemy);
    }

    private static int openPace(World world, Enemy enemy) {
        Speeds speeds = world.level.speeds(enemy.kind);
        return world.fast ? speeds.fast() : speeds.walk();
    }

    private static int pace(World world, Enemy enemy) {
        Speeds speeds = world.level.speeds(enemy.kind);
        int open = openPace(world, enemy);
        if (enemy.phase == EnemyPhase.DIGGER) {
            enemy.cutting = world.earth.isFreshAhead(enemy, open, enemy.cutting);
            return enemy.cutting ? speeds.dig() : open;
        }
        return enemy.isDrifting() ? speeds.drift() : open;
    }

    /** Moves towards the next centre, or turns back at an obstacle, and returns the distance covered. */
    private static int travel(World world, Enemy enemy, int budget) {
        int toCentre = enemy.toNextCentre();
        int distance = Math.min(budget, toCentre);
        if (enemy.isDrifting() || enemy.leaving) {
            enemy.advance(distance);
            return distance;
        }
        Earth earth = world.earth;
        int ahead = earth.grid.cellAhead(enemy, toCentre);
        if (earth.isBlocked(ahead)) {
            enemy.direction = enemy.direction.opposite();
            return 0;
        }
        // It stays behind a slower fall.
        int room = enemy.direction == Direction.DOWN ? world.objects.roomAhead(enemy, toCentre) : toCentre;
        distance = Math.min(distance, room);
        if (distance == 0 && enemy.direction == Direction.DOWN) {
            return 0;
        }
        if (enemy.phase == EnemyPhase.DIGGER) {
            earth.bore(enemy, distance);
            return distance;
        } else if (!earth.isJoined(ahead, enemy.direction.opposite())) {
            distance = Math.min(distance, roomInStub(earth, enemy, ahead));
            if (distance == 0) {
                enemy.direction = enemy.direction.opposite();
            }
        } else if (room == toCentre && distance > 0) {
            enemy.clearRun = toCentre - distance;
            enemy.runsTo = ahead;
        }
        enemy.advance(distance);
        return distance;
    }

    /** A walker goes as far into a half-dug way as whoever dug it. */
    private static int roomInStub(Earth earth, Enemy enemy, int ahead) {
        int toCentre = enemy.toNextCentre();
        int open = Sight.toEarth(earth, enemy, toCentre + 1);
        int halfWidth = HALF_CELL - earth.grid.margin * CELL / earth.grid.grain;
        return open > toCentre && earth.isOpen(ahead) ? toCentre : Math.max(0, open - Math.max(1, halfWidth - 1));
    }
}
