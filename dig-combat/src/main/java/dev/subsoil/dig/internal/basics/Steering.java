package dev.subsoil.dig.internal.basics;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where an enemy goes from the centre of a cell. Null means nowhere, for this step. */
public final class Steering {
    private Steering() {}

    /** Steers a walker or a digger as its kind does by nature. */
    public static @Nullable Direction hunt(World world, Enemy enemy) {
        if (enemy.phase == EnemyPhase.DIGGER) {
            return chase(world, enemy, Passage.EARTH, Passage.EARTH_AROUND_OBJECTS);
        } else if (Chance.happens(world.rng, enemy.kind.chaseChance) || Quarry.isInStubAt(world, enemy)) {
            return chase(world, enemy, Passage.TUNNELS, Passage.TUNNELS_AROUND_OBJECTS);
        }
        return wander(world, enemy);
    }

    /** Steers a walker or a digger a given way if it can go there, and otherwise by its nature. */
    public static @Nullable Direction prefer(World world, Enemy enemy, Direction way) {
        int cell = world.cellOf(enemy);
        boolean possible =
                enemy.phase == EnemyPhase.DIGGER ? world.grid().canLeave(cell, way) : world.earth.isJoined(cell, way);
        return possible && clearWay(world, enemy, way) ? unlessBlocked(world, enemy, way) : hunt(world, enemy);
    }

    /** Takes the direct way if it can eat or shove what lies there, else the way round, else wanders. */
    private static @Nullable Direction chase(World world, Enemy enemy, Passage through, Passage roundObjects) {
        EnemyKindDef def = enemy.kind.def;
        Direction direct = def.eatsObjects() || def.pushes() ? Quarry.wayTo(world, enemy, through) : null;
        if (direct != null && clearWay(world, enemy, direct)) {
            return unlessBlocked(world, enemy, direct);
        }
        Direction around = Quarry.wayTo(world, enemy, roundObjects);
        return around != null && !isBlocked(world, enemy, around) ? around : wander(world, enemy);
    }

    /** Takes any tunnel but the one that it came by, and turns back only when there is no other. */
    private static @Nullable Direction wander(World world, Enemy enemy) {
        int joins = world.earth.joins(world.cellOf(enemy));
        int back = Grid.bit(enemy.direction.opposite());
        for (int options = joins & ~back; options != 0; ) {
            int chosen = options;
            int count = Integer.bitCount(options);
            for (int skip = count > 1 ? world.rng.nextInt(count) : 0; skip > 0; skip--) {
                chosen &= chosen - 1;
            }
            Direction way = Grid.firstOf(chosen);
            if (clearWay(world, enemy, way)) {
                return unlessBlocked(world, enemy, way);
            }
            options &= ~Grid.bit(way);
        }
        Direction way = enemy.direction.opposite();
        return (joins & back) != 0 && clearWay(world, enemy, way) ? unlessBlocked(world, enemy, way) : null;
    }

    /** Eats or shoves an object in the next cell, and returns whether the way is clear or about to be. */
    private static boolean clearWay(World world, Enemy enemy, Direction way) {
        if (!isBlocked(world, enemy, way)) {
            return true;
        }
        int next = world.grid().next(world.cellOf(enemy), way);
        ObjectBody object = Objects.requireNonNull(world.objects.in(next));
        if (enemy.kind.def.eatsObjects()
                && (object.phase == ObjectPhase.RESTING || object.phase == ObjectPhase.WOBBLING)
                && Pickups.mayEat(world, object)) {
            world.objects.remove(object);
            world.emit(new DigEvent.Eat(world.step, enemy.id, object.id, object.cellsX(), object.cellsY()));
            return true;
        }
        return enemy.kind.def.pushes()
                && ObjectMoves.push(
                        world, next, way, world.level.speeds(enemy.kind).walk(), null);
    }

    /** A pusher faces its object and waits for it to slide clear. */
    private static @Nullable Direction unlessBlocked(World world, Enemy enemy, Direction way) {
        enemy.direction = way;
        return isBlocked(world, enemy, way) ? null : way;
    }

    private static boolean isBlocked(World world, Enemy enemy, Direction way) {
        return world.earth.isBlocked(world.grid().next(world.cellOf(enemy), way));
    }
}
