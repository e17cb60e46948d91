package dev.subsoil.dig.internal.world;

import static dev.subsoil.dig.internal.field.Units.CELL;

import java.util.Arrays;

/**
 * Lists the enemies with any part in each column, oldest first, so that hundreds of falling objects need not each look
 * at thousands of enemies. It is worked out afresh in each step that asks.
 */
public final class Columns {
    public static final int END = -1;

    /** An enemy has two entries, since it can straddle two columns. */
    private int[] next = new int[0];

    private int[] first = new int[0];
    private long surveyedIn = -1;

    void forget() {
        surveyedIn = -1;
    }

    /** Returns a column's first entry, or {@link #END}. */
    public int first(World world, int col) {
        if (surveyedIn != world.step) {
            survey(world);
        }
        return first[col];
    }

    public int after(int entry) {
        return next[entry];
    }

    public static Enemy enemy(World world, int entry) {
        return world.enemies.get(entry / 2);
    }

    private void survey(World world) {
        int cols = world.grid().cols;
        if (first.length < cols || next.length < 2 * world.enemies.size()) {
            first = new int[cols];
            next = new int[4 * world.enemies.size()];
        }
        Arrays.fill(first, END);
        for (int i = world.enemies.size() - 1; i >= 0; i--) {
            int x = world.enemies.get(i).x;
            for (int side = 0, col = Math.floorDiv(x, CELL); side < 2; side++, col++) {
                if (col >= 0 && col < cols && Math.abs(x - col * CELL) < CELL) {
                    next[2 * i + side] = first[col];
                    first[col] = 2 * i + side;
                }
            }
        }
        surveyedIn = world.step;
    }
}
