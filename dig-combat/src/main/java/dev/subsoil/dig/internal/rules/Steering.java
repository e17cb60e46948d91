package dev.subsoil.dig.internal.rules;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where an enemy goes from the centre of a cell. Null means nowhere, for this step. */
final class Steering {
    private Steering() {}

    static @Nullable Direction choose(World world, Enemy enemy) {
        if (enemy.phase == EnemyPhase.GHOST) {
            Ghosts.landIfAble(world, enemy);
        }
        if (enemy.exit != null) {
            return Escape.steer(world, enemy, enemy.exit);
        } else if (enemy.phase == EnemyPhase.GHOST) {
            return towardsPlayer(world, enemy, Passage.EARTH);
        }
        return enemy.phase == EnemyPhase.DIGGER
                ? chase(world, enemy, Passage.EARTH, Passage.EARTH_AROUND_OBJECTS)
                : walk(world, enemy);
    }

    static Direction towards(int dx, int dy) {
        if (dx != 0) {
            return dx > 0 ? Direction.RIGHT : Direction.LEFT;
        }
        return dy > 0 ? Direction.DOWN : Direction.UP;
    }

    static boolean canReachPlayer(World world, Enemy enemy, Passage passage) {
        return world.routes.toPlayer(passage).connects(world.field.earth, world.cellOf(enemy), playerCell(world));
    }

    private static @Nullable Direction walk(World world, Enemy enemy) {
        EnemyKindDef def = enemy.kind.def;
        if (Ghosts.wantsOne(world, enemy)
                && !canReachPlayer(world, enemy, def.eatsObjects() ? Passage.TUNNELS : Passage.TUNNELS_AROUND_OBJECTS)
                && Ghosts.claimMeter(world, enemy)) {
            return null;
        }
        if (Chance.happens(world.rng, world.setup.chaseChance) || isAtPlayersStub(world, enemy)) {
            return chase(world, enemy, Passage.TUNNELS, Passage.TUNNELS_AROUND_OBJECTS);
        }
        return wander(world, enemy);
    }

    /** Wandering keeps to joined tunnels, so without a chase a stub would hide the player. */
    private static boolean isAtPlayersStub(World world, Enemy enemy) {
        Player player = world.player;
        int cell = world.cellOf(enemy);
        return !player.atCentre()
                && player.overlaps(enemy.col(), enemy.row())
                && cell == playerCell(world)
                && !world.field.earth.isJoined(cell, towards(player.x - enemy.x, player.y - enemy.y));
    }

    /** Takes the direct way if it can eat or shove what lies there, else the way round, else wanders. */
    private static @Nullable Direction chase(World world, Enemy enemy, Passage through, Passage roundObjects) {
        EnemyKindDef def = enemy.kind.def;
        Direction direct = def.eatsObjects() || def.pushes() ? towardsPlayer(world, enemy, through) : null;
        if (direct != null && clearWay(world, enemy, direct)) {
            return unlessBlocked(world, enemy, direct);
        }
        Direction around = towardsPlayer(world, enemy, roundObjects);
        return around != null && !isBlocked(world, enemy, around) ? around : wander(world, enemy);
    }

    /** Takes any tunnel but the one that it came by, and turns back only when there is no other. */
    static @Nullable Direction wander(World world, Enemy enemy) {
        int joins = world.field.earth.joins(world.cellOf(enemy));
        int back = Ground.bit(enemy.direction.opposite());
        for (int options = joins & ~back; options != 0; ) {
            int chosen = options;
            int count = Integer.bitCount(options);
            for (int skip = count > 1 ? world.rng.nextInt(count) : 0; skip > 0; skip--) {
                chosen &= chosen - 1;
            }
            Direction way = Ground.DIRECTIONS.get(Integer.numberOfTrailingZeros(chosen));
            if (clearWay(world, enemy, way)) {
                return unlessBlocked(world, enemy, way);
            }
            options &= ~Ground.bit(way);
        }
        Direction way = enemy.direction.opposite();
        return (joins & back) != 0 && clearWay(world, enemy, way) ? unlessBlocked(world, enemy, way) : null;
    }

    /** Eats or shoves an object in the next cell, and returns whether the way is clear or about to be. */
    private static boolean clearWay(World world, Enemy enemy, Direction way) {
        if (!isBlocked(world, enemy, way)) {
            return true;
        }
        int next = world.level.ground.next(world.cellOf(enemy), way);
        Loose object = Objects.requireNonNull(world.field.objectIn(next));
        if (enemy.kind.def.eatsObjects()
                && (object.phase == ObjectPhase.RESTING || object.phase == ObjectPhase.WOBBLING)) {
            world.field.remove(object);
            world.emit(new DigEvent.Eat(world.step, enemy.id, object.id, object.cellsX(), object.cellsY()));
            return true;
        }
        return enemy.kind.def.pushes()
                && LooseObjects.push(
                        world, next, way, world.level.speeds(enemy.kind).walk());
    }

    /** A pusher faces its object and waits for it to slide clear. */
    private static @Nullable Direction unlessBlocked(World world, Enemy enemy, Direction way) {
        enemy.direction = way;
        return isBlocked(world, enemy, way) ? null : way;
    }

    private static boolean isBlocked(World world, Enemy enemy, Direction way) {
        return world.field.earth.isBlocked(world.level.ground.next(world.cellOf(enemy), way));
    }

    private static @Nullable Direction towardsPlayer(World world, Enemy enemy, Passage passage) {
        int cell = world.cellOf(enemy);
        int goal = playerCell(world);
        if (cell != goal) {
            return world.routes.toPlayer(passage).firstMove(world.field.earth, cell, goal);
        }
        int dx = world.player.x - enemy.x;
        int dy = world.player.y - enemy.y;
        return dx == 0 && dy == 0 ? null : towards(dx, dy);
    }

    /** Returns the open cell that the player is in, or whose half-dug stub the player is in. */
    private static int playerCell(World world) {
        Player player = world.player;
        Ground ground = world.level.ground;
        int nearest = ground.cell(player);
        if (player.atCentre() || Sight.reachesNearestCentre(world.field.earth, player)) {
            return nearest;
        }
        return ground.next(nearest, towards(player.x - player.col() * CELL, player.y - player.row() * CELL));
    }
}
