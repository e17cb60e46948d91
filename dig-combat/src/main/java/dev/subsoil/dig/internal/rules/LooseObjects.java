package dev.subsoil.dig.internal.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Field;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.List;

/** Wobbling, sliding, falling and breaking. */
final class LooseObjects {
    private LooseObjects() {}

    /** The caller tells the field that its objects have moved. */
    static void add(World world, String kind, int cell) {
        Loose object = new Loose();
        object.serial = ++world.serial;
        object.id = Loose.ID_PREFIX + object.serial;
        object.kind = world.setup.objectKind(kind);
        world.place(object, cell);
        world.field.objects.add(object);
    }

    static void settle(World world) {
        List<Loose> objects = world.field.objects;
        for (int i = 0; i < objects.size(); i++) {
            Loose object = objects.get(i);
            switch (object.phase) {
                case RESTING -> wobbleIfUnsupported(world, object);
                case SLIDING -> slide(world, object, object.slideSpeed);
                case WOBBLING -> {
                    if (--object.timer <= 0) {
                        fallIfUnsupported(world, object);
                    }
                }
                case FALLING -> fall(world, object);
                case BREAKING -> {
                    if (--object.timer <= 0) {
                        world.field.remove(object);
                        Pickups.maybeRevealDiamond(world, world.cellOf(object));
                        i--;
                    }
                }
            }
        }
    }

    /** A death stops everything but what is already falling. */
    static void finishFalls(World world) {
        for (int i = 0; i < world.field.objects.size(); i++) {
            if (world.field.objects.get(i).phase == ObjectPhase.FALLING) {
                fall(world, world.field.objects.get(i));
            }
        }
    }

    /** Sends the object in a cell sliding into the next one, and returns whether it is on its way. */
    static boolean push(World world, int cell, Direction way, int speed) {
        Field field = world.field;
        Loose object = field.objectIn(cell);
        if (object == null || !way.isHorizontal() || !world.kindOf(object).pushable()) {
            return false;
        } else if (object.phase != ObjectPhase.RESTING) {
            return object.phase == ObjectPhase.SLIDING && object.direction == way;
        } else if (!field.isSupported(object)
                || !field.ground.canLeave(cell, way)
                || !isVacant(world, field.ground.next(cell, way))) {
            return false;
        }
        object.direction = way;
        object.slideSpeed = Math.max(1, speed);
        enter(world, object, ObjectPhase.SLIDING, 0);
        return true;
    }

    /** Makes room for a player who is thrown forwards while pushing. */
    static void finishSlideOutOf(World world, int cell) {
        Loose object = world.field.objectIn(cell);
        if (object != null && object.phase == ObjectPhase.SLIDING) {
            slide(world, object, object.toNextCentre());
        }
    }

    /** Returns whether no object and nobody solid is in any part of a cell. */
    static boolean isVacant(World world, int cell) {
        int col = world.level.ground.col(cell);
        int row = world.level.ground.row(cell);
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (enemy.overlaps(col, row) && enemy.inPlay() && enemy.phase != EnemyPhase.GHOST) {
                return false;
            }
        }
        return !world.player.overlaps(col, row) && world.field.objectIn(cell) == null;
    }

    private static void wobbleIfUnsupported(World world, Loose object) {
        Player player = world.player;
        if (world.field.isSupported(object) || (player.col() == object.col() && player.row() == object.row() + 1)) {
            return;
        }
        object.phase = ObjectPhase.WOBBLING;
        object.timer = Units.steps(world.kindOf(object).wobbleSeconds());
        world.emit(new DigEvent.Wobble(world.step, object.id, object.cellsX(), object.cellsY()));
        if (object.timer == 0) {
            fallIfUnsupported(world, object);
        }
    }

    private static void slide(World world, Loose object, int distance) {
        object.advance(Math.min(distance, object.toNextCentre()));
        if (object.atCentre()) {
            object.slideSpeed = 0;
            enter(world, object, ObjectPhase.RESTING, 0);
            fallIfUnsupported(world, object);
        }
    }

    private static void fallIfUnsupported(World world, Loose object) {
        if (world.field.isSupported(object)) {
            enter(world, object, ObjectPhase.RESTING, 0);
            return;
        }
        object.direction = Direction.DOWN;
        object.fellFrom = object.row();
        enter(world, object, ObjectPhase.FALLING, 0);
        world.emit(new DigEvent.Fall(world.step, object.id, object.cellsX(), object.cellsY()));
        Vegetable.countFall(world);
    }

    private static void fall(World world, Loose object) {
        Field field = world.field;
        int budget = Units.speed(world.kindOf(object).fallSpeed());
        while (true) {
            int cell = world.cellOf(object);
            if (object.atCentre() && !field.hasGapBelow(cell)) {
                land(world, object);
                return;
            } else if (budget == 0 || (object.atCentre() && field.objectIn(cell + field.ground.cols) != null)) {
                return; // It waits for a slower fall below.
            }
            int distance = Math.min(budget, object.toNextCentre());
            field.earth.bore(object, distance);
            budget -= distance;
            Crushing.carry(world, object);
        }
    }

    private static void land(World world, Loose object) {
        DigObjectKind kind = world.kindOf(object);
        world.emit(new DigEvent.Land(world.step, object.id, object.cellsX(), object.cellsY()));
        Crushing.crush(world, object);
        if (object.row() - object.fellFrom >= kind.breakAfter()) {
            enter(world, object, ObjectPhase.BREAKING, Units.steps(kind.breakSeconds()));
            world.emit(new DigEvent.Break(world.step, object.id, object.cellsX(), object.cellsY()));
        } else {
            enter(world, object, ObjectPhase.RESTING, 0);
        }
    }

    private static void enter(World world, Loose object, ObjectPhase phase, int steps) {
        object.phase = phase;
        object.timer = steps;
        world.field.objectsMoved();
    }
}
