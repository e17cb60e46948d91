package dev.subsoil.dig.internal.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Speeds;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;

/** Carries enemies from centre to centre. At each centre {@link Steering} says where to go next. */
final class EnemyMovement {
    private EnemyMovement() {}

    static void moveAll(World world) {
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            NestRule.freezeIfDue(world, enemy);
            if (enemy.pendingGhost) {
                Ghosts.begin(world, enemy);
            }
            Fire.windUpIfDue(world, enemy);
            if (enemy.phase == EnemyPhase.WALK
                    || enemy.phase == EnemyPhase.GHOST
                    || enemy.phase == EnemyPhase.DIGGER
                    || enemy.phase == EnemyPhase.ESCAPING) {
                move(world, enemy);
            }
        }
    }

    private static void move(World world, Enemy enemy) {
        if (enemy.atCentre() && !leaveCentre(world, enemy)) {
            return;
        }
        int budget = pace(world, enemy);
        int distance = travel(world, enemy, budget);
        if (distance > 0 && distance < budget && enemy.atCentre() && leaveCentre(world, enemy)) {
            travel(world, enemy, budget - distance);
        }
        if (enemy.kind.def.eatsItems() && enemy.inPlay() && enemy.phase != EnemyPhase.GHOST) {
            Pickups.swallow(world, enemy);
        }
    }

    /** Returns false if the enemy stays on the centre for this step. */
    private static boolean leaveCentre(World world, Enemy enemy) {
        Transforms.changeIfDue(world, enemy);
        if (enemy.phase != EnemyPhase.GHOST && world.level.speeds(enemy.kind).walk() == 0) {
            return false;
        }
        Direction way = Steering.choose(world, enemy);
        if (way != null) {
            enemy.direction = way;
        }
        return way != null;
    }

    static int pace(World world, Enemy enemy) {
        Speeds speeds = world.level.speeds(enemy.kind);
        int open = world.fast ? speeds.fast() : speeds.walk();
        if (enemy.phase == EnemyPhase.DIGGER) {
            enemy.cutting = world.field.earth.isFreshAhead(enemy, open, enemy.cutting);
            return enemy.cutting ? speeds.dig() : open;
        }
        return enemy.phase == EnemyPhase.GHOST ? speeds.ghost() : open;
    }

    /** Moves towards the next centre, or turns back at an obstacle, and returns the distance covered. */
    private static int travel(World world, Enemy enemy, int budget) {
        int distance = Math.min(budget, enemy.toNextCentre());
        if (enemy.phase == EnemyPhase.GHOST || enemy.escapeLeg == Escape.LEAVING) {
            enemy.advance(distance);
            return distance;
        }
        Earth earth = world.field.earth;
        int ahead = earth.ground.cellAhead(enemy);
        if (earth.isBlocked(ahead)) {
            enemy.direction = enemy.direction.opposite();
            return 0;
        }
        if (enemy.direction == Direction.DOWN) {
            distance = world.field.room(enemy, Direction.DOWN, distance); // It stays behind a slower fall.
            if (distance == 0) {
                return 0;
            }
        }
        if (enemy.phase == EnemyPhase.DIGGER) {
            earth.bore(enemy, distance);
            return distance;
        } else if (!earth.isJoined(ahead, enemy.direction.opposite())) {
            distance = Math.min(distance, roomInStub(earth, enemy));
            if (distance == 0) {
                enemy.direction = enemy.direction.opposite();
            }
        }
        enemy.advance(distance);
        return distance;
    }

    /** A walker goes as far into a half-dug way as whoever dug it. */
    private static int roomInStub(Earth earth, Enemy enemy) {
        int toCentre = enemy.toNextCentre();
        int open = Sight.toEarth(earth, enemy, toCentre + 1);
        int halfWidth = Units.HALF_CELL - earth.ground.margin * Units.CELL / earth.ground.grain;
        return open > toCentre && earth.isOpen(earth.ground.cellAhead(enemy))
                ? toCentre
                : Math.max(0, open - Math.max(1, halfWidth - 1));
    }
}
