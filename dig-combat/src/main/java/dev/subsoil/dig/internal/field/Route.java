package dev.subsoil.dig.internal.field;

import dev.subsoil.core.Direction;
import org.jspecify.annotations.Nullable;

/**
 * The shortest ways to one cell. The search spreads from that cell only as far as it has been asked about, and is kept
 * until the cell or the earth changes. It is only a cache: its answers never depend on what was asked before.
 */
public final class Route {
    private static final int UNSEEN = 0;

    private final Passage passage;
    /** Moves to the goal, plus one. */
    private int[] distance = new int[0];

    private int[] queue = new int[0];
    private int head;
    private int tail;
    private @Nullable Earth searched;
    private int goal;
    private int changes;

    public Route(Passage passage) {
        this.passage = passage;
    }

    public boolean connects(Earth earth, int from, int goal) {
        if (earth != searched || goal != this.goal || passage.changes(earth) != changes) {
            restart(earth, goal);
        }
        while (distance[from] == UNSEEN && head < tail) {
            spread(earth, queue[head++]);
        }
        return distance[from] != UNSEEN;
    }

    /** Returns the first move towards the goal, or null from the goal itself and where there is no way. */
    public @Nullable Direction firstMove(Earth earth, int from, int goal) {
        if (from == goal || !connects(earth, from, goal)) {
            return null;
        }
        Ground ground = earth.ground;
        // Closing the longer gap first makes a diagonal of a tie, not two sides of a box.
        boolean wide = Math.abs(ground.col(goal) - ground.col(from)) >= Math.abs(ground.row(goal) - ground.row(from));
        Direction best = null;
        for (int exits = passage.exits(earth, from); exits != 0; exits &= exits - 1) {
            Direction way = Ground.DIRECTIONS.get(Integer.numberOfTrailingZeros(exits));
            int next = ground.next(from, way);
            if (distance[next] == distance[from] - 1
                    && isPassable(earth, next)
                    && (best == null || way.isHorizontal() == wide)) {
                best = way;
            }
        }
        return best;
    }

    private void restart(Earth earth, int goal) {
        if (distance.length < earth.ground.size()) {
            distance = new int[earth.ground.size()];
            queue = new int[earth.ground.size()];
        }
        for (int i = 0; i < tail; i++) {
            distance[queue[i]] = UNSEEN;
        }
        this.searched = earth;
        this.goal = goal;
        this.changes = passage.changes(earth);
        distance[goal] = 1;
        queue[0] = goal;
        head = 0;
        tail = 1;
    }

    private void spread(Earth earth, int cell) {
        if (!isPassable(earth, cell)) {
            return;
        }
        for (int exits = passage.exits(earth, cell); exits != 0; exits &= exits - 1) {
            int next = earth.ground.next(cell, Ground.DIRECTIONS.get(Integer.numberOfTrailingZeros(exits)));
            if (distance[next] == UNSEEN) {
                distance[next] = distance[cell] + 1;
                queue[tail++] = next;
            }
        }
    }

    private boolean isPassable(Earth earth, int cell) {
        return !passage.avoidsObjects || cell == goal || !earth.isBlocked(cell);
    }
}
