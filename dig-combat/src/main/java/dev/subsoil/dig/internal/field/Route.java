package dev.subsoil.dig.internal.field;

import dev.subsoil.core.Direction;
import org.jspecify.annotations.Nullable;

/**
 * The shortest ways to one cell. The search spreads from that cell only as far as it has been asked about, and is kept
 * until the goal changes, or a cell that it has reached. It is only a cache: its answers never depend on what was asked before.
 */
public final class Route {
    private static final int UNSEEN = 0;

    private static final int NO_GOAL = -1;

    private final Earth earth;
    private final Networks networks;
    private final Passage passage;
    /** Moves to the goal, plus one. */
    private int[] distance = new int[0];

    private int[] queue = new int[0];
    private int head;
    private int tail;
    private int goal = NO_GOAL;

    Route(Earth earth, Networks networks, Passage passage) {
        this.networks = networks;
        this.earth = earth;
        this.passage = passage;
    }

    void forget() {
        goal = NO_GOAL;
    }

    void cellChanged(int cell, boolean joins, boolean blocking) {
        boolean matters = (joins && passage.needsTunnel) || (blocking && passage.avoidsObjects);
        if (matters && goal != NO_GOAL && distance[cell] != UNSEEN) {
            forget();
        }
    }

    public boolean connects(int from, int goal) {
        return from == goal || directMove(from, goal) != null || search(from, goal);
    }

    /** Returns the number of moves to the goal, or {@link Integer#MAX_VALUE} where there is no way. */
    public int moves(int from, int goal) {
        if (from == goal || directMove(from, goal) != null) {
            return earth.grid.moves(from, goal);
        }
        return search(from, goal) ? distance[from] - 1 : Integer.MAX_VALUE;
    }

    /** Returns the first move towards the goal, or null from the goal itself and where there is no way. */
    public @Nullable Direction firstMove(int from, int goal) {
        return firstMove(from, goal, false);
    }

    /** If left and right are equally good, {@code mirrored} picks the other one. */
    public @Nullable Direction firstMove(int from, int goal, boolean mirrored) {
        if (from == goal) {
            return null;
        }
        Direction direct = directMove(from, goal);
        if (direct != null || !search(from, goal)) {
            return direct;
        }
        Grid grid = earth.grid;
        // Closing the longer gap first makes a diagonal of a tie, not two sides of a box.
        int dx = grid.col(goal) - grid.col(from);
        int dy = grid.row(goal) - grid.row(from);
        boolean wide = Math.abs(dx) >= Math.abs(dy);

        int shortest = 0;
        Direction best = null;
        for (int exits = passage.exits(earth, from); exits != 0; exits &= exits - 1) {
            Direction way = Grid.firstOf(exits);
            int next = grid.next(from, way);
            if (distance[next] == distance[from] - 1 && isPassable(next)) {
                shortest |= Grid.bit(way);
                best = best == null || way.isHorizontal() == wide ? way : best;
            }
        }
        return best != null && mirrored ? Grid.mirrorIfTied(best, shortest) : best;
    }

    /**
     * Tries to go through the earth without one move away from the goal, and returns the first move if that works. A
     * search would give the same, and through earth it is at its widest.
     */
    private @Nullable Direction directMove(int from, int goal) {
        if (passage.needsTunnel) {
            return null;
        }
        Grid grid = earth.grid;
        int dx = grid.col(goal) - grid.col(from);
        int dy = grid.row(goal) - grid.row(from);
        Direction first = null;
        for (int cell = from; cell != goal; ) {
            Direction across = dx > 0 ? Direction.RIGHT : Direction.LEFT;
            Direction down = dy > 0 ? Direction.DOWN : Direction.UP;
            boolean mayCross = dx != 0 && canEnter(cell, across, goal);
            Direction way = mayCross && Math.abs(dx) >= Math.abs(dy) ? across : down;
            if (way == down && (dy == 0 || !canEnter(cell, down, goal))) {
                if (!mayCross) {
                    return null;
                }
                way = across;
            }
            if (!passage.avoidsObjects && !grid.hadBedrock) {
                return way; // Nothing can be in the way.
            }
            first = first == null ? way : first;
            cell = grid.next(cell, way);
            dx -= way.dx();
            dy -= way.dy();
        }
        return first;
    }

    private boolean canEnter(int cell, Direction way, int goal) {
        int next = earth.grid.next(cell, way);
        return earth.grid.canLeave(cell, way) && (!passage.avoidsObjects || next == goal || !earth.isBlocked(next));
    }

    private boolean search(int from, int goal) {
        if (passage.needsTunnel && !networks.connects(from, goal)) {
            return false;
        }
        if (goal != this.goal) {
            restart(goal);
        }
        if (distance[from] == UNSEEN && head < tail) {
            spreadTo(from);
        }
        return distance[from] != UNSEEN;
    }

    private void restart(int goal) {
        if (distance.length < earth.grid.size()) {
            distance = new int[earth.grid.size()];
            queue = new int[earth.grid.size() + 1];
        }
        for (int i = 0; i < tail; i++) {
            distance[queue[i]] = UNSEEN;
        }
        this.goal = goal;
        distance[goal] = 1;
        queue[0] = goal;
        head = 0;
        tail = 1;
    }

    private void spreadTo(int wanted) {
        int cols = earth.grid.cols;
        int next = head;
        int end = tail;
        while (next < end && distance[wanted] == UNSEEN) {
            int cell = queue[next++];
            int exits = isPassable(cell) ? passage.exits(earth, cell) : 0;
            int further = distance[cell] + 1;
            // A way that is shut leads to the cell itself, which has been seen. That spares a branch that nothing
            // predicts.
            end = reach(cell - (exits & 1) * cols, further, end);
            end = reach(cell + (exits >> 1 & 1) * cols, further, end);
            end = reach(cell - (exits >> 2 & 1), further, end);
            end = reach(cell + (exits >> 3), further, end);
        }
        head = next;
        tail = end;
    }

    /** Queues a cell unless it has been seen, and returns the new end of the queue. */
    private int reach(int cell, int further, int end) {
        int known = distance[cell];
        int unseen = (known - 1) >>> 31;
        distance[cell] = known + unseen * further;
        queue[end] = cell;
        return end + unseen;
    }

    private boolean isPassable(int cell) {
        return !passage.avoidsObjects || cell == goal || !earth.isBlocked(cell);
    }
}
