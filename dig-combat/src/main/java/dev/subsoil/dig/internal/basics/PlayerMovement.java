package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.EarthKinds;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import java.util.List;

/** Walking, cornering, digging and pushing. */
public final class PlayerMovement {
    private PlayerMovement() {}

    public static void act(World world, Player player, Stance stance) {
        Direction move = player.move;
        if (move != player.previousMove) {
            player.turnDeferred = false;
        }
        boolean wasDigging = player.digging;
        player.digging = false;
        int unused = world.setup.walkSpeed;
        if (move != null && stance == Stance.FREE) {
            turn(world, player, move);
            unused = walk(world, player, move, wasDigging);
        } else if (move != null && stance == Stance.AIMING) {
            aim(world, player, move);
        }
        player.lead = Math.max(0, player.lead - unused);
        player.moving = player.x != player.previousX || player.y != player.previousY;
        player.digging &= player.moving;
        player.still = player.moving ? 0 : Units.countUp(player.still);
    }

    /** Digs along the round's walk-in, for no points. One player does, and the others wait at their starts. */
    public static void walkIn(World world) {
        for (Player player : world.players) {
            if (isWalkingIn(world, player)) {
                walkIn(world, player);
            }
        }
    }

    static boolean isAnyoneWalkingIn(World world) {
        for (Player player : world.players) {
            if (isWalkingIn(world, player)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWalkingIn(World world, Player player) {
        return player.alive && player.introStep < world.level.layout.walkIn.size();
    }

    private static void walkIn(World world, Player player) {
        List<Cell> corners = world.level.layout.walkIn;
        int budget = -1;
        while (player.introStep < corners.size()) {
            int dx = corners.get(player.introStep).x() * CELL - player.x;
            int dy = corners.get(player.introStep).y() * CELL - player.y;
            if (dx == 0 && dy == 0) {
                player.introStep++;
                continue;
            } else if (budget == 0) {
                break;
            }
            player.direction = Units.towards(dx, dy);
            budget = budget < 0 ? pace(world, player, player.digging) : budget;
            int distance = Math.min(budget, Math.abs(dx + dy));
            world.earth.bore(player, distance);
            budget -= distance;
        }
        player.moving = true;
    }

    /** Moves the player along the present line to the nearest centre, without turning. */
    static void slideToCentre(World world, Player player) {
        dig(world, player, nearestCentreAhead(player));
    }

    private static boolean canTurnOnTheSpot(Player player, Direction move) {
        return move.isHorizontal() == player.direction.isHorizontal() || player.atCentre();
    }

    private static void aim(World world, Player player, Direction move) {
        if (canTurnOnTheSpot(player, move)
                || (world.setup.edition.cutsCornersToThrow()
                        && isInTurnWindow(world, player)
                        && cutCorner(world, player))) {
            player.direction = move;
        }
    }

    private static void turn(World world, Player player, Direction move) {
        if (canTurnOnTheSpot(player, move)) {
            player.direction = move;
        } else if (player.turnDeferred || !isInTurnWindow(world, player) || !isWayOut(world, player, move)) {
            player.turnDeferred = true;
        } else if (cutCorner(world, player)) {
            player.direction = move;
        }
    }

    private static boolean isInTurnWindow(World world, Player player) {
        int offset = nearestCentreAhead(player);
        Direction way = offset > 0 ? player.direction : player.direction.opposite();
        return Math.abs(offset) <= world.setup.turnWindow
                && world.objects.roomToWalk(player, way, Math.abs(offset)) == Math.abs(offset)
                && (offset <= 0 || mayCut(world, player, offset));
    }

    private static boolean isWayOut(World world, Player player, Direction move) {
        int cell = world.cellOf(player);
        return world.grid().canLeave(cell, move)
                && !world.objects.stopsPlayers(world.grid().next(cell, move));
    }

    /** Jumps to the nearest centre, unless that would put the player more than a window ahead of their speed. */
    private static boolean cutCorner(World world, Player player) {
        if (world.setup.edition.chargesForCorners()) {
            int lead = player.lead + Math.abs(nearestCentreAhead(player));
            if (lead > world.setup.turnWindow) {
                return false;
            }
            player.lead = lead;
        }
        slideToCentre(world, player);
        return true;
    }

    /** Returns how far ahead the nearest centre is; behind is negative. */
    private static int nearestCentreAhead(Player player) {
        int ahead = player.toNextCentre();
        return ahead <= HALF_CELL ? ahead : ahead - CELL;
    }

    /** Returns the part of the step's distance that was not walked. Up to half is held back to pay off a lead. */
    private static int walk(World world, Player player, Direction move, boolean wasDigging) {
        if (player.atCentre() && !leaveCentre(world, player, move)) {
            return world.setup.walkSpeed;
        }
        int pace = pace(world, player, wasDigging);
        int heldBack = Math.min(player.lead, pace / 2);
        int budget = pace - heldBack;
        int distance;
        do {
            distance = world.objects.roomAhead(player, Math.min(budget, player.toNextCentre()));
            distance = distance > 0 && mayCut(world, player, distance) ? distance : 0;
            if (distance > 0) {
                dig(world, player, distance);
                budget -= distance;
            }
        } while (distance > 0 && budget > 0 && player.atCentre() && leaveCentre(world, player, move));
        return heldBack + budget;
    }

    /** Faces the way that is held, shoves what lies there, and returns whether the ground lets the player go. */
    private static boolean leaveCentre(World world, Player player, Direction move) {
        Grid grid = world.grid();
        int cell = grid.cell(player);
        player.direction = move;
        player.turnDeferred = false;
        if (!grid.canLeave(cell, move)) {
            return false;
        }
        if (world.objects.stopsPlayers(grid.next(cell, move))
                && world.config.player().pushes()) {
            ObjectMoves.push(world, grid.next(cell, move), move, digSpeed(world, player, EarthKinds.PLAIN), player);
        }
        return true;
    }

    private static int pace(World world, Player player, boolean wasDigging) {
        int walk = world.hooks.playerSpeed(world, player, world.setup.walkSpeed);
        player.digging = world.earth.isFreshAhead(player, walk, wasDigging);
        return player.digging ? digSpeed(world, player, earthAhead(world, player)) : walk;
    }

    /** The whole way from one centre to the next is as hard as the cell that it leads into. */
    private static int earthAhead(World world, Player player) {
        return world.setup.earthKinds.names.isEmpty()
                ? EarthKinds.PLAIN
                : world.level.layout.earthKind(world.grid().cellAhead(player, player.toNextCentre()));
    }

    private static int digSpeed(World world, Player player, int earthKind) {
        return world.hooks.playerSpeed(world, player, world.setup.earthKinds.digSpeed(earthKind));
    }

    /** Returns whether the way ahead is dug already for a distance, or the player may dig it. */
    private static boolean mayCut(World world, Player player, int distance) {
        return !world.setup.hasRules
                || !world.earth.isFreshAhead(player, distance, false)
                || world.hooks.mayDig(world, player, world.grid().cellAhead(player, player.toNextCentre()));
    }

    private static void dig(World world, Player player, int distance) {
        int freshSlices = world.earth.bore(player, distance);
        if (freshSlices > 0) {
            world.hooks.playerDug(world, player, freshSlices);
        }
    }
}
