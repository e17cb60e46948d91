package dev.subsoil.mines.internal.count;

import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds the graph of a {@link Region}. A node's key packs the need of each half-finished clue into a few bits. */
final class RegionBuilder {
    private static final int CLUE_COST = 40;

    /** The cost of one edge, which holds memory to a few bytes an operation. */
    private static final int EDGE_COST = 16;

    /** Up to this many nodes in a layer, searching it is quicker than hashing. */
    private static final int SMALL_LAYER = 4;

    private final BoxOrder order;
    private final boolean wide;
    private final IntList edges = new IntList();

    // For each clue that touches the box in hand: its field in a key, and its cells in later boxes.
    private final int[] boxShifts = new int[Frame.DIRECTIONS];
    private final int[] boxMasks = new int[Frame.DIRECTIONS];
    private final int[] boxRooms = new int[Frame.DIRECTIONS];

    private int[] shifts = new int[0];
    private int[] rooms = new int[0];
    private long usedBits;
    private long[] keys = new long[64];
    private int nodes;
    private int[] table = new int[0];

    RegionBuilder(Frame frame, boolean wide) {
        this.order = new BoxOrder(frame);
        this.wide = wide;
    }

    /** Returns the counted region of some clues, or null if it is too tangled for the budget. */
    @Nullable
    Region build(long[] clues, Budget budget) {
        long before = budget.left();
        if (!budget.spend((long) CLUE_COST * clues.length)) {
            return null;
        }
        order.arrange(clues);
        int[] boxStarts = order.boxStarts();
        int[] edgeStarts = new int[boxStarts.length];
        begin(clues.length);
        int layerStart = 0;
        for (int box = 0; box + 1 < boxStarts.length; box++) {
            int layerEnd = nodes;
            if (!addLayer(clues, box, boxStarts[box + 1] - boxStarts[box], layerStart, budget)) {
                return null;
            }
            layerStart = layerEnd;
            edgeStarts[box + 1] = edges.size();
        }
        int[] live = liveEdges(edgeStarts, layerStart < nodes);
        Region region = new Region(clues, order.cells(), boxStarts, live, edgeStarts, nodes, wide);
        return region.count(budget, before - budget.left()) ? region : null;
    }

    private void begin(int clueCount) {
        if (rooms.length < clueCount) {
            rooms = new int[2 * clueCount];
            shifts = new int[rooms.length];
        }
        Arrays.fill(rooms, 0, clueCount, -1);
        edges.clear();
        usedBits = 0;
        keys[0] = 0;
        nodes = 1;
    }

    private boolean addLayer(long[] clues, int box, int size, int layerStart, Budget budget) {
        int touched = order.clueCount(box);
        long newNeeds = 0;
        long oneMine = 0;
        long finishedBits = 0;
        for (int i = 0; i < touched; i++) {
            int clue = order.clue(box, i);
            int need = Clues.need(clues[clue]);
            int bits = Integer.SIZE - Integer.numberOfLeadingZeros(need | 1);
            if (rooms[clue] < 0) {
                rooms[clue] = Integer.bitCount(Clues.mask(clues[clue]));
                shifts[clue] = claimBits(bits);
                if (shifts[clue] == Long.SIZE) {
                    return false;
                }
                newNeeds += (long) need << shifts[clue];
            }
            rooms[clue] -= size;
            boxShifts[i] = shifts[clue];
            boxMasks[i] = (1 << bits) - 1;
            boxRooms[i] = rooms[clue];
            oneMine += 1L << shifts[clue];
            finishedBits |= rooms[clue] == 0 ? (long) boxMasks[i] << shifts[clue] : 0;
        }
        usedBits &= ~finishedBits;
        return expand(layerStart, touched, size, newNeeds, oneMine, budget);
    }

    /** Returns the shift of a free field of a key, or 64 if there is none. */
    private int claimBits(int bits) {
        long starts = ~usedBits;
        for (int i = 1; i < bits; i++) {
            starts &= ~usedBits >>> i;
        }
        int shift = Long.numberOfTrailingZeros(starts);
        usedBits |= ((1L << bits) - 1) << shift;
        return shift;
    }

    /** Gives each node of the last layer an edge for each number of mines that the box's clues allow. */
    private boolean expand(int layerStart, int touched, int size, long newNeeds, long oneMine, Budget budget) {
        int layerEnd = nodes;
        int slots = 0;
        if (layerEnd - layerStart > SMALL_LAYER) {
            slots = 2 * Integer.highestOneBit((layerEnd - layerStart) * (size + 2));
            table = table.length < slots ? new int[slots] : table;
            Arrays.fill(table, 0, slots, 0);
        }
        for (int node = layerStart; node < layerEnd; node++) {
            long key = keys[node] + newNeeds;
            int least = 0;
            int most = size;
            for (int i = 0; i < touched; i++) {
                int need = (int) (key >>> boxShifts[i]) & boxMasks[i];
                least = Math.max(least, need - boxRooms[i]);
                most = Math.min(most, need);
            }
            for (int mines = least; mines <= most; mines++) {
                long next = key - mines * oneMine;
                edges.add(node);
                edges.add(slots == 0 ? search(next, layerEnd) : lookUp(next, slots - 1));
                edges.add(mines);
            }
            if (!budget.spend((long) EDGE_COST * Math.max(0, most - least + 1))) {
                return false;
            }
        }
        return true;
    }

    private int search(long key, int layerStart) {
        for (int node = layerStart; node < nodes; node++) {
            if (keys[node] == key) {
                return node;
            }
        }
        return addNode(key);
    }

    private int lookUp(long key, int slotMask) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slotMask));
        while (table[slot] != 0 && keys[table[slot]] != key) {
            slot = (slot + 1) & slotMask;
        }
        if (table[slot] == 0) {
            table[slot] = addNode(key);
        }
        return table[slot];
    }

    private int addNode(long key) {
        if (nodes == keys.length) {
            keys = Arrays.copyOf(keys, 2 * nodes);
        }
        keys[nodes] = key;
        return nodes++;
    }

    /** Returns the edges from which the last node can be reached, and moves the starts of the layers to match. */
    private int[] liveEdges(int[] edgeStarts, boolean finished) {
        boolean[] live = new boolean[nodes];
        live[nodes - 1] = finished;
        int length = 0;
        for (int edge = edges.size() - Region.EDGE; edge >= 0; edge -= Region.EDGE) {
            if (live[edges.get(edge + 1)]) {
                live[edges.get(edge)] = true;
                length += Region.EDGE;
            }
        }
        int[] kept = new int[length];
        int at = 0;
        int edge = 0;
        for (int layer = 1; layer < edgeStarts.length; layer++) {
            for (; edge < edgeStarts[layer]; edge += Region.EDGE) {
                if (live[edges.get(edge + 1)]) {
                    kept[at++] = edges.get(edge);
                    kept[at++] = edges.get(edge + 1);
                    kept[at++] = edges.get(edge + 2);
                }
            }
            edgeStarts[layer] = at;
        }
        return kept;
    }
}
