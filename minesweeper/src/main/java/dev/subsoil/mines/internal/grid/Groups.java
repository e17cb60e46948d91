package dev.subsoil.mines.internal.grid;

import java.util.Arrays;
import java.util.BitSet;

/** The connected groups of a {@link CellSet}, found by joining each run of cells to the runs that it touches. */
public final class Groups {
    /** The first bit of each run, then the bit past its last. */
    private final int[] edges;

    private final int[] parent;
    private int count;

    /** Starts with each run as a group of its own. */
    Groups(int[] edges) {
        this.edges = edges;
        this.parent = new int[edges.length / 2];
        this.count = parent.length;
        for (int run = 0; run < parent.length; run++) {
            parent[run] = run;
        }
    }

    /** Joins the runs that touch as rows of squares do, diagonals included. */
    void joinRunsAbove(int stride) {
        int joins = 0;
        for (int run = 0, firstAbove = 0; run < parent.length; run++) {
            while (edges[2 * firstAbove + 1] < edges[2 * run] - stride) {
                firstAbove++;
            }
            for (int above = firstAbove; edges[2 * above] <= edges[2 * run + 1] - stride; above++) {
                int root = root(above);
                joins += root == run ? 0 : 1;
                parent[root] = run;
            }
        }
        count -= joins;
    }

    void joinRunsAt(int bit, int otherBit) {
        int root = root(runAt(bit));
        int otherRoot = root(runAt(otherBit));
        count -= root == otherRoot ? 0 : 1;
        parent[root] = otherRoot;
    }

    private int runAt(int bit) {
        int found = Arrays.binarySearch(edges, bit);
        return (found >= 0 ? found : -found - 2) / 2;
    }

    private int root(int run) {
        int root = run;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }

    public int count() {
        return count;
    }

    /** Returns how many groups hold a cell of a set. */
    public int countMeeting(CellSet cells) {
        BitSet met = new BitSet();
        for (int run = 0; run < parent.length; run++) {
            for (int bit = edges[2 * run]; bit < edges[2 * run + 1]; bit++) {
                if (cells.hasBit(bit)) {
                    met.set(root(run));
                }
            }
        }
        return met.cardinality();
    }
}
