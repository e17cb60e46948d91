package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.world.World;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds a cell to put someone in. */
final class Search {
    private Search() {}

    /**
     * Returns the nearest cell with no object that passes a test: an open one if there is any, else one to be dug out.
     * When no cell passes, the test is dropped.
     */
    static int nearestFree(World world, int origin, IntPredicate test) {
        Earth earth = world.earth;
        IntPredicate free = cell -> !earth.grid.isBedrock(cell) && !earth.isBlocked(cell);
        for (IntPredicate wish : List.of(free.and(earth::isOpen).and(test), free.and(test), free)) {
            int found = nearest(earth.grid, origin, wish);
            if (found >= 0) {
                return found;
            }
        }
        return origin;
    }

    private static int nearest(Grid grid, int origin, IntPredicate test) {
        for (int distance = 0; distance < grid.cols + grid.rows; distance++) {
            for (int dy = -distance; dy <= distance; dy++) {
                int reach = distance - Math.abs(dy);
                for (int dx = -reach; dx <= reach; dx += Math.max(1, 2 * reach)) {
                    int col = grid.col(origin) + dx;
                    int row = grid.row(origin) + dy;
                    if (grid.contains(col, row) && test.test(grid.cell(col, row))) {
                        return grid.cell(col, row);
                    }
                }
            }
        }
        return -1;
    }
}
