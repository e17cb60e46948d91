package dev.subsoil.dig.internal.basics;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.world.World;
import java.util.BitSet;
import java.util.List;

/** Finds a cell to put someone in. */
final class Search {
    static final int NOWHERE = -1;

    private static final List<Direction> LEFT_FIRST =
            List.of(Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN);
    private static final List<Direction> RIGHT_FIRST =
            List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);

    /** It is handed the world, so that it need capture nothing. */
    interface Wish {
        Wish ANY = (world, cell) -> true;

        boolean suits(World world, int cell);
    }

    private Search() {}

    /**
     * Returns the nearest cell with no object that suits a wish: an open one if there is any, else one to be dug out.
     * When no cell suits, the wish is dropped.
     */
    static int nearestFree(World world, int origin, Wish wish) {
        int found = nearest(world, origin, true, wish);
        found = found == NOWHERE ? nearest(world, origin, false, wish) : found;
        found = found == NOWHERE ? nearest(world, origin, false, Wish.ANY) : found;
        return found == NOWHERE ? origin : found;
    }

    /** Returns the nearest cell that suits a wish along the tunnels, or else through the earth, or {@link #NOWHERE}. */
    static int nearestReachable(World world, int origin, Wish wish) {
        int found = spread(world, origin, true, wish);
        return found == NOWHERE ? spread(world, origin, false, wish) : found;
    }

    private static int nearest(World world, int origin, boolean mustBeOpen, Wish wish) {
        Grid grid = world.grid();
        for (int distance = 0; distance < grid.cols + grid.rows; distance++) {
            for (int dy = -distance; dy <= distance; dy++) {
                int reach = distance - Math.abs(dy);
                for (int dx = -reach; dx <= reach; dx += Math.max(1, 2 * reach)) {
                    int col = grid.col(origin) + (world.mirrorsTies ? -dx : dx);
                    int row = grid.row(origin) + dy;
                    int cell = grid.cell(col, row);
                    if (grid.contains(col, row)
                            && (mustBeOpen ? world.earth.isOpen(cell) : !grid.isBedrock(cell))
                            && !world.earth.isBlocked(cell)
                            && wish.suits(world, cell)) {
                        return cell;
                    }
                }
            }
        }
        return NOWHERE;
    }

    /** Of two cells that are equally near it takes the outer one, so that a mirrored map gives a mirrored answer. */
    private static int spread(World world, int origin, boolean alongTunnels, Wish wish) {
        Grid grid = world.grid();
        List<Direction> ways = 2 * grid.col(origin) < grid.cols ? LEFT_FIRST : RIGHT_FIRST;
        BitSet seen = world.scratch().seen;
        int[] queue = world.scratch().queue(grid.size());
        seen.clear();
        seen.set(origin);
        queue[0] = origin;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head];
            if (wish.suits(world, cell)) {
                return cell;
            }
            int exits = alongTunnels ? world.earth.joins(cell) : grid.exits(cell);
            for (int i = 0; i < ways.size(); i++) {
                int next = grid.next(cell, ways.get(i));
                if ((exits & Grid.bit(ways.get(i))) != 0 && !seen.get(next)) {
                    seen.set(next);
                    queue[tail++] = next;
                }
            }
        }
        return NOWHERE;
    }
}
