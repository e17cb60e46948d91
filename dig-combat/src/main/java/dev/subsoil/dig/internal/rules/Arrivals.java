package dev.subsoil.dig.internal.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.Nest;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.QueueRole;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings monsters into the round, never on top of the player. */
final class Arrivals {
    private static final int CLEARANCE = Units.CELL;
    /** Steps that a monster waits for its own cell before it takes another. */
    private static final int PATIENCE = 2 * Units.SECOND;

    private Arrivals() {}

    static Enemy add(World world, Kind kind, int cell, Enemy.Origin origin) {
        Enemy enemy = new Enemy(kind);
        enemy.serial = ++world.serial;
        enemy.id = Enemy.ID_PREFIX + enemy.serial;
        enemy.origin = origin;
        enemy.home = cell;
        enemy.direction = facing(world, cell);
        world.place(enemy, cell);
        Transforms.become(world, enemy, kind, false);
        Fire.reload(world, enemy);
        enemy.resume();
        world.enemies.add(enemy);
        return enemy;
    }

    /** Returns a way along the tunnel of a cell: right, left, down or up, the first that is joined. */
    static Direction facing(World world, int cell) {
        int joins = world.field.earth.joins(cell);
        return joins == 0 ? Direction.RIGHT : Ground.DIRECTIONS.get(31 - Integer.numberOfLeadingZeros(joins));
    }

    /** Lets a monster out of a cell, or returns null if it must wait longer. */
    static @Nullable Enemy tryToEnter(World world, Kind kind, int cell, Enemy.Origin origin, int waited) {
        int free = cell;
        if (!isFree(world, cell)) {
            if (waited < PATIENCE) {
                return null;
            }
            free = Search.nearestFree(world, cell, other -> isFree(world, other));
            if (!isFree(world, free)) {
                return null;
            }
        }
        world.field.earth.hollow(free);
        Enemy enemy = add(world, kind, free, origin);
        world.emit(new DigEvent.Spawn(world.step, enemy.id, kind.name, enemy.cellsX(), enemy.cellsY()));
        return enemy;
    }

    static void enqueue(World world, Nest.Arrival arrival, int count) {
        List<Nest.Arrival> queue = new ArrayList<>(world.nest.queue);
        queue.addAll(Collections.nCopies(count, arrival));
        world.nest.queue = queue;
    }

    static void advanceQueue(World world) {
        Nest nest = world.nest;
        if (nest.queue.isEmpty()) {
            return;
        }
        nest.queueWait = Units.countUp(nest.queueWait);
        if (nest.queueWait < Nest.ARRIVAL_STEPS) {
            return;
        }
        Nest.Arrival first = nest.queue.get(0);
        boolean carrier = first.role() == QueueRole.ALPHA;
        Enemy enemy = tryToEnter(
                world,
                first.kind(),
                first.cell(),
                carrier ? Enemy.Origin.LETTER : Enemy.Origin.SUMMONS,
                nest.queueWait - Nest.ARRIVAL_STEPS);
        if (enemy == null) {
            return;
        }
        nest.queue = List.copyOf(nest.queue.subList(1, nest.queue.size()));
        nest.queueWait = 0;
        if (carrier) {
            enemy.letter = first.letter();
            world.emit(new DigEvent.Alpha(
                    world.step, enemy.id, world.setup.letters.get(enemy.letter), enemy.cellsX(), enemy.cellsY()));
        }
        NestRule.countAsSummoned(world, enemy);
    }

    private static boolean isFree(World world, int cell) {
        Ground ground = world.level.ground;
        return !world.player.isWithin(
                        ground.col(cell) * Units.CELL,
                        ground.row(cell) * Units.CELL,
                        world.setup.touchRadius + CLEARANCE)
                && world.field.objectIn(cell) == null;
    }
}
