package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Arrival;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.QueueRole;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings monsters into the round, never on top of a player. */
public final class Arrivals {
    private static final int CLEARANCE = CELL;

    /** Steps that a monster waits for its own cell before it takes another. */
    private static final int PATIENCE = 2 * Units.SECOND;

    private Arrivals() {}

    static Enemy add(World world, Kind kind, int cell, Enemy.Origin origin) {
        Enemy enemy = world.enemies.add(kind);
        enemy.serial = ++world.serial;
        enemy.id = Enemy.ID_PREFIX + enemy.serial;
        enemy.origin = origin;
        enemy.home = cell;
        enemy.direction = facing(world, cell);
        enemy.homeFacing = enemy.direction;
        world.place(enemy, cell);
        world.hooks.enemyAdded(world, enemy);
        Holds.release(world, enemy);
        return enemy;
    }

    /** Returns a way along the tunnel of a cell: right, left, down or up, the first that is joined. */
    static Direction facing(World world, int cell) {
        int joins = world.earth.joins(cell);
        int ways = joins == 0 ? Grid.bit(Direction.LEFT) | Grid.bit(Direction.RIGHT) : joins;
        Direction way = Grid.firstOf(Integer.highestOneBit(ways));
        return world.mirrorsTies ? Grid.mirrorIfTied(way, ways) : way;
    }

    /** Lets a monster out of a cell that is not bedrock, or returns null if it must wait longer. */
    public static @Nullable Enemy tryToEnter(World world, Kind kind, int cell, Enemy.Origin origin, int waited) {
        int free = cell;
        if (!isFree(world, cell) || isCrowded(world, cell)) {
            if (waited < PATIENCE) {
                return null;
            }
            free = nearestFree(world, cell);
            if (!isFree(world, free)) {
                return null;
            }
        }
        world.earth.hollow(free);
        Enemy enemy = add(world, kind, free, origin);
        world.emit(new DigEvent.Spawn(world.step, enemy.id, kind.name, enemy.cellsX(), enemy.cellsY()));
        return enemy;
    }

    public static void enqueue(World world, List<Arrival> arrivals) {
        List<Arrival> queue = new ArrayList<>(world.queue);
        queue.addAll(arrivals);
        world.queue = queue;
    }

    public static boolean isQueued(World world, QueueRole role) {
        for (int i = 0; i < world.queue.size(); i++) {
            if (world.queue.get(i).role() == role) {
                return true;
            }
        }
        return false;
    }

    /** Returns the steps that the monster at a place in the queue has yet to wait once it is first. */
    public static int delayOf(World world, int place) {
        return Math.max(0, Arrival.WAIT_STEPS - (place == 0 ? world.queueWait : 0));
    }

    public static void advanceQueue(World world) {
        if (world.queue.isEmpty()) {
            return;
        }
        world.queueWait = Units.countUp(world.queueWait);
        if (world.queueWait < Arrival.WAIT_STEPS) {
            return;
        }
        Arrival first = world.queue.get(0);
        Enemy enemy = tryToEnter(
                world, first.kind(), first.cell(), Enemy.Origin.of(first.role()), world.queueWait - Arrival.WAIT_STEPS);
        if (enemy != null) {
            world.queue = List.copyOf(world.queue.subList(1, world.queue.size()));
            world.queueWait = 0;
            world.hooks.enemyArrived(world, enemy, first);
        }
    }

    /** Sends the monsters that came out of somewhere back there, to come out again one at a time. */
    static void recall(World world) {
        List<Arrival> recalled = new ArrayList<>();
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            QueueRole role = enemy.origin.role;
            if (role != null) {
                recalled.add(world.hooks.requeued(world, enemy, role));
            }
        }
        world.enemies.removeIf(enemy -> enemy.origin.role != null);
        enqueue(world, recalled);
    }

    private static int nearestFree(World world, int origin) {
        BitSet crowded = world.scratch().barred;
        crowded.clear();
        for (int i = 0; world.setup.edition.keepsEnemiesApart() && i < world.enemies.size(); i++) {
            if (world.enemies.get(i).inPlay()) {
                crowded.set(world.cellOf(world.enemies.get(i)));
            }
        }
        return Search.nearestFree(
                world, origin, (same, cell) -> !same.scratch().barred.get(cell) && isFree(same, cell));
    }

    private static boolean isCrowded(World world, int cell) {
        for (int i = 0; world.setup.edition.keepsEnemiesApart() && i < world.enemies.size(); i++) {
            if (world.enemies.get(i).inPlay() && world.cellOf(world.enemies.get(i)) == cell) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFree(World world, int cell) {
        int x = world.grid().col(cell) * CELL;
        int y = world.grid().row(cell) * CELL;
        return !Seats.isAnyoneWithin(world, x, y, world.setup.touchRadius + CLEARANCE)
                && world.objects.in(cell) == null;
    }
}
