package dev.subsoil.dig.internal.basics;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigStatus;

/** Moves a player or an enemy other than by their own will, and leaves them on a line of a tunnel, facing along it. */
public final class Displacement {
    private Displacement() {}

    /** Returns whether the player could be put in a cell. */
    public static boolean put(World world, Player player, int cell) {
        boolean possible = isLoose(world, player) && tryToPlace(world, player, cell);
        if (possible) {
            player.turnDeferred = false;
            world.hooks.playerJostled(world, player);
        }
        return possible;
    }

    public static boolean put(World world, Enemy enemy, int cell) {
        boolean possible = enemy.inPlay() && !enemy.leaving && tryToPlace(world, enemy, cell);
        if (possible) {
            forgetWay(world, enemy);
        }
        return possible;
    }

    /** Returns whether the player went any part of a distance. */
    public static boolean shove(World world, Player player, Direction way, int distance) {
        Direction facing = player.direction;
        boolean moved = isLoose(world, player) && slide(world, player, way, distance);
        if (moved && player.direction != facing) {
            world.hooks.playerJostled(world, player);
        } else if (moved) {
            world.hooks.playerShoved(world, player);
        }
        return moved;
    }

    public static boolean shove(World world, Enemy enemy, Direction way, int distance) {
        boolean moved = enemy.isSolid() && !enemy.leaving && slide(world, enemy, way, distance);
        if (moved) {
            forgetWay(world, enemy);
        }
        if (moved && !enemy.isWithin(enemy.previousX, enemy.previousY, Units.TOP_SPEED + 1)) {
            enemy.rememberPosition(); // Touches are looked for no further back than the top speed, so this is a jump.
        }
        return moved;
    }

    /** The walk-in must stay on its path. */
    private static boolean isLoose(World world, Player player) {
        return player.alive && world.status != DigStatus.INTRO;
    }

    private static boolean tryToPlace(World world, Body body, int cell) {
        boolean fits = !world.grid().isBedrock(cell) && world.objects.in(cell) == null;
        if (fits) {
            world.earth.hollow(cell);
            world.place(body, cell);
        }
        return fits;
    }

    private static void forgetWay(World world, Enemy enemy) {
        enemy.clearRun = 0;
        enemy.cutting = false;
        world.hooks.enemyDisplaced(world, enemy);
    }

    /** A body that faces along the way, forwards or back, keeps its facing. */
    private static boolean slide(World world, Body body, Direction way, int distance) {
        Direction facing = body.direction;
        boolean alongFacing = way.isHorizontal() == facing.isHorizontal();
        if (!alongFacing && !body.atCentre()) {
            return false;
        }
        body.direction = way;
        int left = distance;
        while (left > 0 && isOpenToNextCentre(world, body)) {
            int limit = Math.min(left, body.toNextCentre());
            int stretch = body instanceof Player
                    ? world.objects.roomToWalk(body, way, limit)
                    : world.objects.room(body, way, limit);
            if (stretch == 0) {
                break;
            }
            body.advance(stretch);
            left -= stretch;
        }
        body.direction = alongFacing || left == distance ? facing : way;
        return left < distance;
    }

    private static boolean isOpenToNextCentre(World world, Body body) {
        if (body.atCentre()) {
            return world.earth.isJoined(world.cellOf(body), body.direction);
        }
        int toCentre = body.toNextCentre();
        return world.earth.isOpen(world.grid().cellAhead(body, toCentre))
                && Sight.toEarth(world.earth, body, toCentre + 1) > toCentre;
    }
}
