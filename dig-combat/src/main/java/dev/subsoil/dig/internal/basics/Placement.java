package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.RoundLayout;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.BitSet;

/** Puts everyone in place, for a new round or a new life. */
final class Placement {
    /** The distance that a new life is given from enemies that are not where the layout put them. */
    private static final int BREATHING_SPACE = 2 * CELL;

    private Placement() {}

    static void atRoundStart(World world) {
        RoundLayout layout = world.level.layout;
        Grid grid = world.grid();
        for (EnemySpawn spawn : layout.enemies) {
            Enemy enemy =
                    Arrivals.add(world, world.setup.kind(spawn.kind()), grid.cell(spawn.at()), Enemy.Origin.LAYOUT);
            enemy.direction = spawn.direction().orElse(enemy.direction);
            enemy.homeFacing = enemy.direction;
        }
        for (ObjectSpawn spawn : layout.def.objects()) {
            ObjectMoves.add(world, spawn.kind(), grid.cell(spawn.at()));
        }
        world.objects.allAdded();
        placePlayer(world, grid.cell(layout.walkIn.isEmpty() ? layout.start : layout.walkIn.get(0)));
    }

    static void afterDeath(World world) {
        world.enemies.removeIf(enemy -> !enemy.inPlay());
        for (int i = 0; i < world.enemies.size(); i++) {
            reset(world, world.enemies.get(i));
        }
        if (world.config.resetOnDeath() && world.setup.edition.keepsEnemiesApart()) {
            Arrivals.recall(world);
        }
        BitSet threatened = threatenedCells(world);
        int start = world.grid().cell(world.level.layout.start);
        placePlayer(
                world, Search.nearestFree(world, start, cell -> !threatened.get(cell) && !isUnderAFall(world, cell)));
    }

    private static void placePlayer(World world, int cell) {
        world.player.copyFrom(new Player());
        world.player.direction = world.config.player().direction();
        world.place(world.player, cell);
        world.earth.hollow(cell);
        world.deathCause = null;
        world.resetSlots(Slots.Span.LIFE);
        world.hooks.playerPlaced(world);
    }

    private static void reset(World world, Enemy enemy) {
        boolean goesHome = world.config.resetOnDeath();
        if (goesHome || enemy.phase == EnemyPhase.GHOST) {
            int cell = Search.nearestFree(world, goesHome ? enemy.home : world.cellOf(enemy), any -> true);
            world.earth.hollow(cell);
            world.place(enemy, cell);
            boolean asAtFirst = goesHome && world.setup.edition.restoresFacing();
            enemy.direction = asAtFirst ? enemy.homeFacing : Arrivals.facing(world, cell);
            enemy.leaving = false;
        }
        world.hooks.enemyReset(world, enemy, goesHome);
        Holds.release(world, enemy);
    }

    /** Returns the cells whose centres are too near an enemy for a new life to begin there. */
    private static BitSet threatenedCells(World world) {
        Grid grid = world.grid();
        BitSet cells = new BitSet(grid.size());
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            boolean asDrawn = enemy.origin == Enemy.Origin.LAYOUT
                    && world.config.resetOnDeath()
                    && world.cellOf(enemy) == enemy.home;
            int radius = world.setup.touchRadius + (asDrawn ? 0 : BREATHING_SPACE);
            int lastRow = Math.min(grid.rows - 1, (enemy.y + radius) / CELL);
            int lastCol = Math.min(grid.cols - 1, (enemy.x + radius) / CELL);
            for (int row = Math.max(0, (enemy.y - radius) / CELL); row <= lastRow; row++) {
                for (int col = Math.max(0, (enemy.x - radius) / CELL); col <= lastCol; col++) {
                    if (enemy.isWithin(col * CELL, row * CELL, radius)) {
                        cells.set(grid.cell(col, row));
                    }
                }
            }
        }
        return cells;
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
            }
        }
        return false;
    }
}
