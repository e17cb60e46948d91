package dev.subsoil.mines.internal.grid;

import java.util.BitSet;

/** The connected groups of a {@link CellSet}, found by joining each run of cells to the runs that it touches above. */
public final class Groups {
    /** The first bit of each run, then the bit past its last. */
    private final int[] edges;

    private final int[] parent;
    private final int count;

    Groups(int[] edges, int stride) {
        this.edges = edges;
        this.parent = new int[edges.length / 2];
        int joins = 0;
        for (int run = 0, firstAbove = 0; run < parent.length; run++) {
            parent[run] = run;
            while (edges[2 * firstAbove + 1] < edges[2 * run] - stride) {
                firstAbove++;
            }
            for (int above = firstAbove; edges[2 * above] <= edges[2 * run + 1] - stride; above++) {
                int root = root(above);
                joins += root == run ? 0 : 1;
                parent[root] = run;
            }
        }
        this.count = parent.length - joins;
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
