package dev.subsoil.dig.internal.basics;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import org.jspecify.annotations.Nullable;

/** Placing loose objects, pushing them, and setting them falling. */
public final class ObjectMoves {
    private ObjectMoves() {}

    /** The caller reports the object to its layer. */
    static ObjectBody add(World world, String kind, int cell) {
        ObjectBody object = world.objects.add();
        object.serial = ++world.serial;
        object.id = ObjectBody.ID_PREFIX + object.serial;
        object.kind = world.setup.objectKind(kind);
        world.place(object, cell);
        return object;
    }

    /** Puts an object in a cell that is not bedrock, and returns whether there was room for it. */
    public static boolean tryToPlace(World world, String kind, int cell) {
        boolean fits = isVacant(world, cell);
        if (fits) {
            world.objects.changed(add(world, kind, cell));
        }
        return fits;
    }

    /** Sends the object in a cell sliding into the next one, and returns whether it is on its way. */
    static boolean push(World world, int cell, Direction way, int speed, @Nullable Player by) {
        ObjectBody object = world.objects.in(cell);
        if (object == null || !way.isHorizontal() || !world.kindOf(object).pushable()) {
            return false;
        } else if (object.phase != ObjectPhase.RESTING) {
            return object.phase == ObjectPhase.SLIDING && object.direction == way;
        } else if (!canSlide(world, object, way) || (by != null && !world.hooks.mayPush(world, by, cell))) {
            return false;
        }
        object.loosenedBy = by == null ? object.loosenedBy : by.seat;
        beginSlide(world, object, way, speed);
        return true;
    }

    /** Sends an object at rest sliding left or right, pushable or not, and returns whether it did. */
    public static boolean shove(World world, int cell, Direction way, int speed) {
        ObjectBody object = world.objects.in(cell);
        if (object == null || object.phase != ObjectPhase.RESTING || !canSlide(world, object, way)) {
            return false;
        }
        beginSlide(world, object, way, speed);
        return true;
    }

    private static boolean canSlide(World world, ObjectBody object, Direction way) {
        return world.objects.isSupported(object)
                && world.grid().canLeave(object.cell, way)
                && (world.kindOf(object).pushesThroughEarth()
                        || world.earth.isOpen(world.grid().next(object.cell, way)))
                && isVacant(world, world.grid().next(object.cell, way));
    }

    private static void beginSlide(World world, ObjectBody object, Direction way, int speed) {
        object.direction = way;
        object.slideSpeed = Math.max(1, speed);
        enter(world, object, ObjectPhase.SLIDING, 0);
    }

    /** Makes room for a player who is thrown forwards while pushing. */
    static void finishSlideOutOf(World world, int cell) {
        ObjectBody object = world.objects.in(cell);
        if (object != null && object.phase == ObjectPhase.SLIDING) {
            slide(world, object, object.toNextCentre());
        }
    }

    static void slide(World world, ObjectBody object, int distance) {
        object.advance(Math.min(distance, object.toNextCentre()));
        if (object.atCentre()) {
            object.slideSpeed = 0;
            enter(world, object, ObjectPhase.RESTING, 0);
            fallIfUnsupported(world, object);
        }
    }

    static void fallIfUnsupported(World world, ObjectBody object) {
        if (world.objects.isSupported(object) || isInHand(world, object)) {
            enter(world, object, ObjectPhase.RESTING, 0);
            return;
        }
        object.direction = Direction.DOWN;
        object.fellFrom = object.row();
        enter(world, object, ObjectPhase.FALLING, 0);
        world.emit(new DigEvent.Fall(world.step, object.id, object.cellsX(), object.cellsY()));
        world.hooks.objectFell(world);
    }

    /** An object that can be taken stays where it is while a player touches it, so it never falls on one who is within it. */
    static boolean isInHand(World world, ObjectBody object) {
        for (int i = 0; world.objects.isItem(object) && i < world.players.length; i++) {
            if (!world.players[i].away && world.players[i].overlaps(object.col(), object.row())) {
                return true;
            }
        }
        return false;
    }

    static void enter(World world, ObjectBody object, ObjectPhase phase, int steps) {
        object.phase = phase;
        object.timer = steps;
        world.objects.changed(object);
    }

    /** Returns whether no object and nobody solid is in any part of a cell. */
    static boolean isVacant(World world, int cell) {
        int col = world.grid().col(cell);
        int row = world.grid().row(cell);
        for (Player player : world.players) {
            if (!player.away && player.overlaps(col, row)) {
                return false;
            }
        }
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (enemy.overlaps(col, row) && enemy.isSolid()) {
                return false;
            }
        }
        return world.objects.in(cell) == null;
    }
}
