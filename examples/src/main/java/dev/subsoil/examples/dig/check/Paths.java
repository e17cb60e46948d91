package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/** The cheapest ways from some cells, found by Dijkstra's method. */
final class Paths {
    static final double BLOCKED = Double.POSITIVE_INFINITY;

    /** The cost of a move between neighbours. */
    interface Toll {
        double of(int from, int to);
    }

    private record Visit(double cost, int cell) implements Comparable<Visit> {
        @Override
        public int compareTo(Visit other) {
            return cost != other.cost ? Double.compare(cost, other.cost) : Integer.compare(cell, other.cell);
        }
    }

    private final double[] costs;
    private final int[] before;
    private int goal = Grid.OUTSIDE;

    /** Finds the ways to every cell. */
    Paths(Grid grid, BitSet origins, Toll toll) {
        this(grid, origins, toll, cell -> false);
    }

    /** Finds the way to the nearest goal. */
    Paths(Grid grid, BitSet origins, Toll toll, IntPredicate isGoal) {
        costs = new double[grid.size()];
        before = new int[grid.size()];
        Arrays.fill(costs, BLOCKED);
        PriorityQueue<Visit> queue = new PriorityQueue<>();
        origins.stream().forEach(origin -> offer(queue, origin, 0, Grid.OUTSIDE));
        while (!queue.isEmpty() && goal == Grid.OUTSIDE) {
            Visit visit = queue.remove();
            if (isGoal.test(visit.cell)) {
                goal = visit.cell;
            } else if (visit.cost == costs[visit.cell]) {
                for (Direction way : Grid.WAYS) {
                    int next = grid.next(visit.cell, way);
                    if (next != Grid.OUTSIDE) {
                        offer(queue, next, visit.cost + toll.of(visit.cell, next), visit.cell);
                    }
                }
            }
        }
    }

    double cost(int cell) {
        return costs[cell];
    }

    /** Returns the cells from an origin to a cell, both included; none if there is no way. */
    List<Integer> to(int cell) {
        List<Integer> path = new ArrayList<>();
        for (int on = cell; on != Grid.OUTSIDE && costs[on] != BLOCKED; on = before[on]) {
            path.add(on);
        }
        Collections.reverse(path);
        return path;
    }

    List<Integer> toGoal() {
        return to(goal);
    }

    private void offer(PriorityQueue<Visit> queue, int cell, double cost, int from) {
        if (cost < costs[cell]) {
            costs[cell] = cost;
            before[cell] = from;
            queue.add(new Visit(cost, cell));
        }
    }
}
