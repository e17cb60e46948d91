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
    private final Passage passage;
    /** Moves to the goal, plus one. */
    private int[] distance = new int[0];

    private int[] queue = new int[0];
    private int head;
    private int tail;
    private int goal = NO_GOAL;

    Route(Earth earth, Passage passage) {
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
        if (isUnobstructed()) {
            return true;
        } else if (goal != this.goal) {
            restart(goal);
        }
        while (distance[from] == UNSEEN && head < tail) {
            spread(queue[head++]);
        }
        return distance[from] != UNSEEN;
    }

    /** Returns the number of moves to the goal, or {@link Integer#MAX_VALUE} where there is no way. */
    public int moves(int from, int goal) {
        if (isUnobstructed()) {
            return earth.grid.moves(from, goal);
        }
        return connects(from, goal) ? distance[from] - 1 : Integer.MAX_VALUE;
    }

    /** Returns the first move towards the goal, or null from the goal itself and where there is no way. */
    public @Nullable Direction firstMove(int from, int goal) {
        if (from == goal || !connects(from, goal)) {
            return null;
        }
        Grid grid = earth.grid;
        // Closing the longer gap first makes a diagonal of a tie, not two sides of a box.
        int dx = grid.col(goal) - grid.col(from);
        int dy = grid.row(goal) - grid.row(from);
        boolean wide = Math.abs(dx) >= Math.abs(dy);
        if (isUnobstructed()) {
            return Units.towards(wide ? dx : 0, dy);
        }
        Direction best = null;
        for (int exits = passage.exits(earth, from); exits != 0; exits &= exits - 1) {
            Direction way = Grid.DIRECTIONS.get(Integer.numberOfTrailingZeros(exits));
            int next = grid.next(from, way);
            if (distance[next] == distance[from] - 1
                    && isPassable(next)
                    && (best == null || way.isHorizontal() == wide)) {
                best = way;
            }
        }
        return best;
    }

    /** Nothing can be in a ghost's way but bedrock, so without any there is no need to search. */
    private boolean isUnobstructed() {
        return passage == Passage.EARTH && !earth.grid.hadBedrock;
    }

    private void restart(int goal) {
        if (distance.length < earth.grid.size()) {
            distance = new int[earth.grid.size()];
            queue = new int[earth.grid.size()];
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

    private void spread(int cell) {
        if (!isPassable(cell)) {
            return;
        }
        for (int exits = passage.exits(earth, cell); exits != 0; exits &= exits - 1) {
            int next = earth.grid.next(cell, Grid.DIRECTIONS.get(Integer.numberOfTrailingZeros(exits)));
            if (distance[next] == UNSEEN) {
                distance[next] = distance[cell] + 1;
                queue[tail++] = next;
            }
        }
    }

    private boolean isPassable(int cell) {
        return !passage.avoidsObjects || cell == goal || !earth.isBlocked(cell);
    }
}
