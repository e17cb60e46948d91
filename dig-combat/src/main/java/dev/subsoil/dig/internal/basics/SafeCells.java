package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;

/** Finds a cell in which a life can begin. */
final class SafeCells {
    /** The distance beyond a touch that a new life is given from whoever may be coming for it. */
    private static final int BREATHING_SPACE = 2 * CELL;

    private SafeCells() {}

    /** Returns a start, or the nearest safe cell, once everybody has fallen. The layout's own distances are safe. */
    static int forRestart(World world, int start) {
        barNearEnemies(world, world.config.resetOnDeath());
        return Search.nearestFree(world, start, SafeCells::isSafe);
    }

    /**
     * Returns a cell for a player who joins others, or {@link Search#NOWHERE}. It can be reached from the start, and has no
     * item, so that nobody begins behind a gate or on a key.
     */
    static int besideOthers(World world, Player player, int start) {
        barNearEnemies(world, false);
        for (Player other : world.players) {
            if (!other.away && other != player) {
                bar(world, other, world.setup.weaponsHitPlayers ? world.setup.touchRadius + BREATHING_SPACE : CELL);
            }
        }
        return Search.nearestReachable(world, start, SafeCells::isSafeAndBare);
    }

    private static boolean isSafe(World world, int cell) {
        return !world.scratch().barred.get(cell) && !isUnderAFall(world, cell);
    }

    private static boolean isSafeAndBare(World world, int cell) {
        int above = cell - world.grid().cols;
        return isSafe(world, cell)
                && world.objects.in(cell) == null
                && (above < 0 || world.objects.in(above) == null)
                && world.hooks.itemKindAt(world, cell) == null
                && !world.hooks.isUnderAttack(world, cell);
    }

    private static void barNearEnemies(World world, boolean trustsLayout) {
        world.scratch().barred.clear();
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            boolean asDrawn = trustsLayout && enemy.origin == Enemy.Origin.LAYOUT && world.cellOf(enemy) == enemy.home;
            if (enemy.inPlay()) {
                bar(world, enemy, world.setup.touchRadius + (asDrawn ? 0 : BREATHING_SPACE));
            }
        }
    }

    /** Bars the cells whose centres are within a radius of a body. */
    private static void bar(World world, Body body, int radius) {
        Grid grid = world.grid();
        int lastRow = Math.min(grid.rows - 1, (body.y + radius) / CELL);
        int lastCol = Math.min(grid.cols - 1, (body.x + radius) / CELL);
        for (int row = Math.max(0, (body.y - radius) / CELL); row <= lastRow; row++) {
            for (int col = Math.max(0, (body.x - radius) / CELL); col <= lastCol; col++) {
                if (body.isWithin(col * CELL, row * CELL, radius)) {
                    world.scratch().barred.set(grid.cell(col, row));
                }
            }
        }
    }

    /** Returns whether an object will come down on a cell. One that rests right above the player waits. */
    private static boolean isUnderAFall(World world, int cell) {
        int cols = world.grid().cols;
        for (int above = cell - cols; above >= 0; above -= cols) {
            ObjectBody object = world.objects.in(above);
            if (object != null) {
                return above != cell - cols || object.phase != ObjectPhase.RESTING;
            } else if (!world.earth.isOpen(above)) {
                break;
            } else if (Rolling.threatens(world, above)) {
                return true;
            }
        }
        return false;
    }
}
