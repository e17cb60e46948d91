package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;

/** Wobbling, falling and breaking. A wobble may end in a roll instead: see {@link Rolling}. */
public final class Gravity {
    /** A player who is this near the cell beneath an object as it begins to wobble has just dug or left that cell. */
    private static final int LOOSENING_REACH = CELL * 3 / 2;

    private Gravity() {}

    public static void settle(World world) {
        if (world.objects.areAllFirm()) {
            return;
        }
        for (int i = 0; i < world.objects.size(); i++) {
            ObjectBody object = world.objects.get(i);
            if (object.phase == ObjectPhase.RESTING) {
                wobbleIfLoose(world, object);
            } else if (!advance(world, object)) {
                i--;
            }
        }
    }

    /** A death stops everything but what is already falling. */
    public static void finishFalls(World world) {
        for (int i = 0; i < world.objects.size(); i++) {
            if (world.objects.get(i).phase == ObjectPhase.FALLING && !fall(world, world.objects.get(i))) {
                i--;
            }
        }
    }

    /** Returns whether the object is still there. */
    private static boolean advance(World world, ObjectBody object) {
        if (object.phase == ObjectPhase.FALLING) {
            return fall(world, object);
        } else if (object.phase == ObjectPhase.SLIDING) {
            ObjectMoves.slide(world, object, object.slideSpeed);
        } else if (--object.timer <= 0 && object.phase == ObjectPhase.WOBBLING) {
            letGo(world, object);
        } else if (object.timer <= 0) {
            world.objects.remove(object);
            world.hooks.objectVanished(world, object.cell);
            return false;
        }
        return true;
    }

    private static void wobbleIfLoose(World world, ObjectBody object) {
        if (world.objects.isSupported(object)) {
            Direction side = Rolling.side(world, object);
            if (side != null) {
                wobble(world, object, object.x + side.dx() * CELL);
            }
        } else if (!isHeldUp(world, object) && !ObjectMoves.isInHand(world, object)) {
            wobble(world, object, object.x);
        }
    }

    /** The x is that of the gap that it is about to go down. */
    private static void wobble(World world, ObjectBody object, int x) {
        Player nearest = world.nearestPlayer(x, object.y + CELL);
        if (!nearest.away && nearest.isWithin(x, object.y + CELL, LOOSENING_REACH)) {
            object.loosenedBy = nearest.seat;
        }
        object.phase = ObjectPhase.WOBBLING;
        object.timer = Units.steps(world.kindOf(object).wobbleSeconds());
        world.emit(new DigEvent.Wobble(world.step, object.id, object.cellsX(), object.cellsY()));
        if (object.timer == 0) {
            letGo(world, object);
        }
    }

    private static void letGo(World world, ObjectBody object) {
        Direction side = Rolling.side(world, object);
        if (side == null) {
            ObjectMoves.fallIfUnsupported(world, object);
        } else {
            Rolling.begin(world, object, side);
        }
    }

    private static boolean isHeldUp(World world, ObjectBody object) {
        for (Player player : world.players) {
            if (!player.away && player.col() == object.col() && player.row() == object.row() + 1) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the object is still there. */
    private static boolean fall(World world, ObjectBody object) {
        int budget = Units.speed(world.kindOf(object).fallSpeed());
        while (true) {
            int cell = world.cellOf(object);
            if (object.atCentre() && !world.objects.hasGapBelow(cell)) {
                land(world, object);
                return true;
            } else if (budget == 0 || (object.atCentre() && world.objects.in(cell + world.grid().cols) != null)) {
                return true; // It waits for a slower fall below.
            }
            int distance = Math.min(budget, object.toNextCentre());
            world.earth.bore(object, distance);
            budget -= distance;
            if (!Crushing.carry(world, object)) {
                shatter(world, object);
                return false;
            }
        }
    }

    private static void land(World world, ObjectBody object) {
        DigObjectKind kind = world.kindOf(object);
        world.emit(new DigEvent.Land(world.step, object.id, object.cellsX(), object.cellsY()));
        Crushing.crush(world, object);
        if (object.row() - object.fellFrom >= kind.breakAfter()) {
            ObjectMoves.enter(world, object, ObjectPhase.BREAKING, Units.steps(kind.breakSeconds()));
            world.emit(new DigEvent.Break(world.step, object.id, object.cellsX(), object.cellsY()));
        } else {
            ObjectMoves.enter(world, object, ObjectPhase.RESTING, 0);
        }
    }

    /** It cannot share a cell with a living player, so it leaves no pieces. */
    private static void shatter(World world, ObjectBody object) {
        Crushing.crush(world, object);
        world.emit(new DigEvent.Break(world.step, object.id, object.cellsX(), object.cellsY()));
        world.objects.remove(object);
    }
}
