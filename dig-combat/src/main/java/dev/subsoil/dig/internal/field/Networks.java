package dev.subsoil.dig.internal.field;

import java.util.Arrays;

/**
 * Knows which cells the tunnels connect, objects apart. Most enemies are cut off from most players most of the time, and
 * this says so with no search. A network is traced when a cell of it is first asked about. It is only a cache.
 */
final class Networks {
    private static final int UNTRACED = 0;

    private final Earth earth;
    /** For each cell, a number that all cells of its network share. */
    private int[] network = new int[0];

    private int[] stack = new int[0];
    private boolean anyTraced;

    Networks(Earth earth) {
        this.earth = earth;
    }

    boolean connects(int from, int goal) {
        if (network.length < earth.grid.size()) {
            network = new int[earth.grid.size()];
            stack = new int[earth.grid.size()];
        }
        if (network[from] == UNTRACED) {
            network[from] = from + 1;
            anyTraced = true;
            trace(from);
        }
        return network[goal] == network[from];
    }

    /** Digging only makes networks grow. A rewind can part them. */
    void joinsChanged(int cell, boolean anyLost) {
        if (anyTraced && network[cell] != UNTRACED) {
            if (anyLost) {
                forget();
            } else {
                trace(cell);
            }
        }
    }

    void forget() {
        if (anyTraced) {
            Arrays.fill(network, UNTRACED);
            anyTraced = false;
        }
    }

    /** Gives a cell's number to all that is joined to it. */
    private void trace(int start) {
        int number = network[start];
        stack[0] = start;
        for (int size = 1; size > 0; ) {
            int cell = stack[--size];
            for (int ways = earth.joins(cell); ways != 0; ways &= ways - 1) {
                int next = earth.grid.next(cell, Grid.firstOf(ways));
                if (network[next] != number) {
                    network[next] = number;
                    stack[size++] = next;
                }
            }
        }
    }
}
