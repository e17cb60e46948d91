package dev.subsoil.dig.internal.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Route;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import org.jspecify.annotations.Nullable;

/** The flight of a round's last enemies. */
public final class Escape {
    /** The last leg: past the end of the exit's row. */
    public static final int LEAVING = 2;

    private Escape() {}

    static void beginIfDue(World world) {
        EscapeDef def = world.freshKill ? world.setup.config.escape().orElse(null) : null;
        world.freshKill = false;
        if (def == null || world.remaining() + world.waiting() > def.remaining()) {
            return;
        }
        world.freshKill = world.waiting() > 0; // Those yet to come out flee as soon as they do.
        for (Enemy enemy : world.enemies) {
            Direction side = side(world, enemy, def);
            if (enemy.inPlay()
                    && enemy.exit == null
                    && route(world, side, Passage.EARTH)
                            .connects(world.field.earth, world.cellOf(enemy), exitCell(world, side))) {
                enemy.exit = side;
                if (enemy.phase == EnemyPhase.WALK || enemy.phase == EnemyPhase.DIGGER) {
                    enemy.resume();
                }
                world.emit(new DigEvent.Escape(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
            }
        }
    }

    static @Nullable Direction steer(World world, Enemy enemy, Direction side) {
        int exit = exitCell(world, side);
        int cell = world.cellOf(enemy);
        if (!world.level.ground.contains(enemy.col(), enemy.row())) {
            enemy.enter(EnemyPhase.ESCAPED, Enemy.LINGER_STEPS);
            world.emit(new DigEvent.Escaped(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
            return null;
        } else if (cell == exit) {
            enemy.escapeLeg = LEAVING;
            return side;
        }
        enemy.escapeLeg = enemy.row() == world.level.ground.row(exit) ? 1 : 0;
        if (enemy.phase != EnemyPhase.GHOST && !canWalkOut(world, enemy, side)) {
            enemy.pendingGhost = true;
            return null;
        }
        Passage passage = enemy.phase == EnemyPhase.GHOST ? Passage.EARTH : Passage.TUNNELS_AROUND_OBJECTS;
        return route(world, side, passage).firstMove(world.field.earth, cell, exit);
    }

    static boolean canWalkOut(World world, Enemy enemy, Direction side) {
        Earth earth = world.field.earth;
        int exit = exitCell(world, side);
        return !earth.isBlocked(exit)
                && route(world, side, Passage.TUNNELS_AROUND_OBJECTS).connects(earth, world.cellOf(enemy), exit);
    }

    private static Direction side(World world, Enemy enemy, EscapeDef def) {
        boolean left = switch (def.side()) {
            case LEFT -> true;
            case RIGHT -> false;
            case NEAREST -> 2 * enemy.x <= (world.level.ground.cols - 1) * Units.CELL;
        };
        return left ? Direction.LEFT : Direction.RIGHT;
    }

    private static int exitCell(World world, Direction side) {
        Ground ground = world.level.ground;
        return ground.cell(side == Direction.LEFT ? 0 : ground.cols - 1, world.setup.escapeRow);
    }

    private static Route route(World world, Direction side, Passage passage) {
        return world.routes.toExit(side, passage);
    }
}
