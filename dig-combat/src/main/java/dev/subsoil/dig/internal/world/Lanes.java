package dev.subsoil.dig.internal.world;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Grid;

/**
 * Knows which ways out of a cell an enemy has only just taken, so that the next one can wait and not hide behind it.
 * It is worked out afresh in each step that asks.
 */
public final class Lanes {
    /** How far the one in front must have gone. */
    private static final int GAP = CELL * 3 / 5;

    private byte[] taken = new byte[0];
    private int[] marked = new int[0];
    private int markedCount;
    private boolean current;

    public void beginStep() {
        current = false;
    }

    /** Takes the way that an enemy on a centre faces, and returns whether it was free. */
    public boolean claim(World world, Enemy enemy) {
        if (!current) {
            survey(world);
        }
        return take(world.cellOf(enemy), enemy.direction);
    }

    private void survey(World world) {
        while (markedCount > 0) {
            taken[marked[--markedCount]] = 0;
        }
        Grid grid = world.grid();
        if (taken.length < grid.size()) {
            taken = new byte[grid.size()];
            marked = new int[grid.size()];
        }
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            int gone = CELL - enemy.toNextCentre();
            if (gone > 0 && gone < GAP && enemy.isMoving() && enemy.heldFor == 0 && !enemy.leaving) {
                take(grid.cellAhead(enemy, -gone), enemy.direction);
            }
        }
        current = true;
    }

    private boolean take(int cell, Direction way) {
        int before = taken[cell];
        if (before == 0) {
            marked[markedCount++] = cell;
        }
        taken[cell] = (byte) (before | Grid.bit(way));
        return taken[cell] != before;
    }
}
