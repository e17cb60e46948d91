package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** The cells of a field, numbered in reading order. */
record Grid(int cols, int rows) {
    static final int OUTSIDE = -1;
    static final int FAR = Integer.MAX_VALUE / 2;
    static final List<Direction> WAYS = List.of(Direction.values());
    static final List<Direction> SIDEWAYS = List.of(Direction.LEFT, Direction.RIGHT);

    int size() {
        return cols * rows;
    }

    int cell(Cell at) {
        return cell(at.x(), at.y());
    }

    int cell(int x, int y) {
        return x < 0 || y < 0 || x >= cols || y >= rows ? OUTSIDE : y * cols + x;
    }

    Cell at(int cell) {
        return Cell.of(cell % cols, cell / cols);
    }

    int next(int cell, Direction way) {
        return cell == OUTSIDE ? OUTSIDE : cell(cell % cols + way.dx(), cell / cols + way.dy());
    }

    /** Returns the moves from one cell to another, with nothing in the way. */
    int moves(int from, int to) {
        return Math.abs(from % cols - to % cols) + Math.abs(from / cols - to / cols);
    }

    BitSet where(IntPredicate test) {
        BitSet cells = new BitSet(size());
        for (int cell = 0; cell < size(); cell++) {
            if (test.test(cell)) {
                cells.set(cell);
            }
        }
        return cells;
    }

    /** Returns each cell's moves from the nearest of some cells, or {@link #FAR} if it cannot be got to. */
    int[] movesFrom(BitSet origins, List<Direction> ways, IntPredicate passable) {
        int[] moves = new int[size()];
        Arrays.fill(moves, FAR);
        int[] queue = Arrays.copyOf(origins.stream().toArray(), size());
        int end = origins.cardinality();
        origins.stream().forEach(origin -> moves[origin] = 0);
        for (int head = 0; head < end; head++) {
            for (Direction way : ways) {
                int next = next(queue[head], way);
                if (next != OUTSIDE && moves[next] == FAR && passable.test(next)) {
                    moves[next] = moves[queue[head]] + 1;
                    queue[end++] = next;
                }
            }
        }
        return moves;
    }

    /** Returns some cells, and all that can be got to from them. */
    BitSet spread(BitSet origins, List<Direction> ways, IntPredicate passable) {
        int[] moves = movesFrom(origins, ways, passable);
        return where(cell -> moves[cell] != FAR);
    }
}
