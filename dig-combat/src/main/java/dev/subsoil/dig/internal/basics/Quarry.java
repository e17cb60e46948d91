package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Route;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import org.jspecify.annotations.Nullable;

/** Whom an enemy hunts: the living player to whom it has the shortest way. */
public final class Quarry {
    private Quarry() {}

    public static boolean canReach(World world, Enemy enemy, Passage passage) {
        int cell = world.cellOf(enemy);
        for (Player player : world.players) {
            if (isHunted(world, player) && route(world, player, passage).connects(cell, cellOf(world, player))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first move of an enemy on a centre, or null if it has no way to anyone. */
    public static @Nullable Direction wayTo(World world, Enemy enemy, Passage passage) {
        int cell = world.cellOf(enemy);
        Player player = world.setup.severalSeats ? nearest(world, cell, passage) : world.players[0];
        if (player == null) {
            return null;
        }
        int goal = cellOf(world, player);
        if (cell != goal) {
            return route(world, player, passage).firstMove(cell, goal, world.mirrorsTies);
        }
        int dx = player.x - enemy.x;
        int dy = player.y - enemy.y;
        return dx == 0 && dy == 0 ? null : Units.towards(dx, dy);
    }

    /** Wandering keeps to joined tunnels, so without a chase a half-dug stub would hide a player. */
    static boolean isInStubAt(World world, Enemy enemy) {
        for (Player player : world.players) {
            if (isHunted(world, player) && player.overlaps(enemy.col(), enemy.row()) && !player.atCentre()) {
                int cell = world.cellOf(enemy);
                if (cell == cellOf(world, player)
                        && !world.earth.isJoined(cell, Units.towards(player.x - enemy.x, player.y - enemy.y))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** By the length of the way and not as the crow flies, or an enemy could go to and fro between two for ever. */
    private static @Nullable Player nearest(World world, int cell, Passage passage) {
        Player nearest = null;
        int shortest = Integer.MAX_VALUE;
        for (Player player : world.turns) {
            if (player.alive) {
                int goal = cellOf(world, player);
                int moves = world.grid().moves(cell, goal) < shortest
                        ? route(world, player, passage).moves(cell, goal)
                        : shortest;
                if (moves < shortest) {
                    shortest = moves;
                    nearest = player;
                }
            }
        }
        return nearest;
    }

    /** A lone player is hunted even under a fall. */
    private static boolean isHunted(World world, Player player) {
        return player.alive || !world.setup.severalSeats;
    }

    private static Route route(World world, Player player, Passage passage) {
        return world.earth.routes().toSeat(player.seat, passage);
    }

    /** Returns the open cell that a player is in, or whose half-dug stub they are in. */
    private static int cellOf(World world, Player player) {
        int nearest = world.cellOf(player);
        if (player.atCentre()) {
            return nearest;
        }
        Direction offCentre = Units.towards(player.x - player.col() * CELL, player.y - player.row() * CELL);
        return world.earth.isJoined(nearest, offCentre) || Sight.reachesNearestCentre(world.earth, player)
                ? nearest
                : world.grid().next(nearest, offCentre);
    }
}
