package dev.subsoil.mines.internal.metrics;

import java.util.Arrays;

/** Finds the first of the highest among scores that keep changing, in logarithmic time. */
final class Tournament {
    static final byte LOWEST = Byte.MIN_VALUE;

    /** Node n holds the better of nodes 2n and 2n + 1. The scores are the second half. */
    private final byte[] nodes;

    private final int leaves;

    /** Starts with every score at {@link #LOWEST}. */
    Tournament(int size) {
        leaves = Integer.highestOneBit(2 * size - 1);
        nodes = new byte[2 * leaves];
        Arrays.fill(nodes, LOWEST);
    }

    void set(int index, byte score) {
        byte best = score;
        for (int node = leaves + index; node > 0 && nodes[node] != best; node /= 2) {
            nodes[node] = best;
            best = (byte) Math.max(best, nodes[node ^ 1]);
        }
    }

    int bestScore() {
        return nodes[1];
    }

    int firstBest() {
        int node = 1;
        while (node < leaves) {
            node = nodes[2 * node] == nodes[node] ? 2 * node : 2 * node + 1;
        }
        return node - leaves;
    }
}
