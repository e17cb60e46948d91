package dev.subsoil.dig.internal.basics;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds a cell to put someone in. */
final class Search {
    static final int NOWHERE = -1;

    private static final List<Direction> LEFT_FIRST =
            List.of(Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN);
    private static final List<Direction> RIGHT_FIRST =
            List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);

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
            if (found != NOWHERE) {
                return found;
            }
        }
        return origin;
    }

    /** Returns the nearest cell that passes a test along the tunnels, or else through the earth, or {@link #NOWHERE}. */
    static int nearestReachable(World world, int origin, IntPredicate test) {
        int found = spread(world.earth, origin, true, test);
        return found == NOWHERE ? spread(world.earth, origin, false, test) : found;
    }

    /** Of two cells that are equally near it takes the outer one, so that a mirrored map gives a mirrored answer. */
    private static int spread(Earth earth, int origin, boolean alongTunnels, IntPredicate test) {
        Grid grid = earth.grid;
        List<Direction> ways = 2 * grid.col(origin) < grid.cols ? LEFT_FIRST : RIGHT_FIRST;
        BitSet seen = new BitSet();
        seen.set(origin);
        Deque<Integer> queue = new ArrayDeque<>(List.of(origin));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            if (test.test(cell)) {
                return cell;
            }
            for (Direction way : ways) {
                int next = grid.next(cell, way);
                if ((alongTunnels ? earth.isJoined(cell, way) : grid.canLeave(cell, way)) && !seen.get(next)) {
                    seen.set(next);
                    queue.add(next);
                }
            }
        }
        return NOWHERE;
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
        return NOWHERE;
    }
}
