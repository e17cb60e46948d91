package dev.subsoil.dig.internal.rules;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walking, cornering, digging and pushing. */
final class PlayerMovement {
    private PlayerMovement() {}

    static void act(World world, @Nullable Direction move, boolean fire) {
        Player player = world.player;
        if (move != world.previousMove) {
            player.turnDeferred = false;
        }
        boolean wasDigging = player.digging;
        player.digging = false;
        if (move != null && !HarpoonRule.holdsPlayer(world, fire)) {
            world.harpoon.retract();
            turn(world, move);
            walk(world, move, wasDigging);
        } else if (move != null && world.harpoon.phase == HarpoonPhase.IDLE && canTurnOnTheSpot(player, move)) {
            player.direction = move; // So that turning round and throwing can be one gesture.
        }
        player.moving = player.x != player.previousX || player.y != player.previousY;
        player.digging &= player.moving;
        player.still = player.moving ? 0 : Units.countUp(player.still);
    }

    /** Digs along the round's walk-in, for no points. */
    static void walkIn(World world) {
        Player player = world.player;
        List<Cell> corners = world.level.walkIn;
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
            player.direction = Steering.towards(dx, dy);
            budget = budget < 0 ? pace(world, player.digging) : budget;
            int distance = Math.min(budget, Math.abs(dx + dy));
            world.field.earth.bore(player, distance);
            budget -= distance;
        }
        player.moving = true;
    }

    /** Moves the player along the present line to the nearest centre, without turning. */
    static void slideToCentre(World world) {
        Player player = world.player;
        int offset = nearestCentreAhead(player);
        payForDigging(world, world.field.earth.bore(player, offset));
    }

    private static boolean canTurnOnTheSpot(Player player, Direction move) {
        return player.atCentre() || move.isHorizontal() == player.direction.isHorizontal();
    }

    private static void turn(World world, Direction move) {
        Player player = world.player;
        if (!canTurnOnTheSpot(player, move)) {
            if (player.turnDeferred || !canCutCorner(world, move)) {
                player.turnDeferred = true;
                return;
            }
            slideToCentre(world);
        }
        player.direction = move;
    }

    private static boolean canCutCorner(World world, Direction move) {
        Player player = world.player;
        Ground ground = world.level.ground;
        int offset = nearestCentreAhead(player);
        int cell = ground.cell(player);
        Direction way = offset > 0 ? player.direction : player.direction.opposite();
        return Math.abs(offset) <= Units.distance(world.setup.config.player().turnWindow())
                && ground.canLeave(cell, move)
                && !world.field.earth.isBlocked(ground.next(cell, move))
                && world.field.room(player, way, Math.abs(offset)) == Math.abs(offset);
    }

    /** Returns how far ahead the nearest centre is; behind is negative. */
    private static int nearestCentreAhead(Player player) {
        int ahead = player.toNextCentre();
        return ahead <= Units.HALF_CELL ? ahead : ahead - CELL;
    }

    private static void walk(World world, Direction move, boolean wasDigging) {
        Player player = world.player;
        if (player.atCentre() && !leaveCentre(world, move)) {
            return;
        }
        int budget = pace(world, wasDigging);
        do {
            int distance = world.field.room(player, player.direction, Math.min(budget, player.toNextCentre()));
            if (distance == 0) {
                return;
            }
            payForDigging(world, world.field.earth.bore(player, distance));
            budget -= distance;
        } while (budget > 0 && player.atCentre() && leaveCentre(world, move));
    }

    /** Faces the way that is held, shoves what lies there, and returns whether the ground lets the player go. */
    private static boolean leaveCentre(World world, Direction move) {
        Ground ground = world.level.ground;
        int cell = ground.cell(world.player);
        world.player.direction = move;
        world.player.turnDeferred = false;
        if (!ground.canLeave(cell, move)) {
            return false;
        }
        if (world.setup.config.player().pushes() && world.field.earth.isBlocked(ground.next(cell, move))) {
            LooseObjects.push(world, ground.next(cell, move), move, world.setup.digSpeed);
        }
        return true;
    }

    private static int pace(World world, boolean wasDigging) {
        world.player.digging = world.field.earth.isFreshAhead(world.player, world.setup.walkSpeed, wasDigging);
        return world.player.digging ? world.setup.digSpeed : world.setup.walkSpeed;
    }

    private static void payForDigging(World world, int freshSlices) {
        DigScoreDef def = world.setup.digScore;
        if (def != null) {
            int due = world.setup.slicesPerPayment;
            for (world.digCredit += freshSlices; world.digCredit >= due; world.digCredit -= due) {
                world.emit(new DigEvent.Dig(world.step, def.points(), world.player.cellsX(), world.player.cellsY()));
            }
        }
    }
}
