package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.World;
import org.jspecify.annotations.Nullable;

/** Objects that roll off one another. A roll is a slide of one cell, which ends over a gap. */
final class Rolling {
    private Rolling() {}

    /** Returns the side to which an object on a centre can roll now, or null. */
    static @Nullable Direction side(World world, ObjectBody object) {
        if (!world.objects.isPerched(object)) {
            return null;
        }
        Direction side = isClear(world, object, Direction.LEFT)
                ? Direction.LEFT
                : isClear(world, object, Direction.RIGHT) ? Direction.RIGHT : null;
        return side != null && restsOnAnother(world, object) && !ObjectMoves.isInHand(world, object) ? side : null;
    }

    /** It breaks out of its cell, as a fall does, so that what lay on it comes down in turn. */
    static void begin(World world, ObjectBody object, Direction side) {
        int to = object.x + side.dx() * CELL;
        world.earth.carve(true, object.row(), Math.min(object.x, to), Math.max(object.x, to));
        object.direction = side;
        object.slideSpeed = Units.speed(world.kindOf(object).fallSpeed());
        ObjectMoves.enter(world, object, ObjectPhase.SLIDING, 0);
    }

    /** Returns whether a neighbour is set to roll into a cell. */
    static boolean threatens(World world, int cell) {
        return comesFrom(world, cell, Direction.LEFT) || comesFrom(world, cell, Direction.RIGHT);
    }

    private static boolean comesFrom(World world, int cell, Direction side) {
        ObjectBody object = world.grid().canLeave(cell, side)
                ? world.objects.in(world.grid().next(cell, side))
                : null;
        return object != null
                && (object.phase == ObjectPhase.RESTING || object.phase == ObjectPhase.WOBBLING)
                && world.objects.hasSlope(object, side.opposite());
    }

    /** One that is about to go, or to vanish, is waited for. */
    private static boolean restsOnAnother(World world, ObjectBody object) {
        ObjectBody below = world.objects.in(object.cell + world.grid().cols);
        return below != null && below.phase == ObjectPhase.RESTING;
    }

    private static boolean isClear(World world, ObjectBody object, Direction side) {
        int next = world.grid().next(object.cell, side);
        return world.objects.hasSlope(object, side) && isEmpty(world, next) && isEmpty(world, next + world.grid().cols);
    }

    private static boolean isEmpty(World world, int cell) {
        return ObjectMoves.isVacant(world, cell) && world.hooks.itemKindAt(world, cell) == null;
    }
}
