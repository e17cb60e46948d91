package dev.subsoil.dig.internal.field;

import dev.subsoil.core.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Remembers which cells were dug lately, so that a renderer can redraw only those. */
public final class ChangeLog {
    private static final int CAPACITY = 1024;

    private final int[] cells = new int[CAPACITY];
    private long revision;
    private long lastReplaced;

    public ChangeLog(long firstRevision) {
        revision = firstRevision;
        lastReplaced = firstRevision;
    }

    public long revision() {
        return revision;
    }

    void add(int cell) {
        cells[(int) (++revision % CAPACITY)] = cell;
    }

    /** Notes that the field is another one altogether. */
    public void replaceAll() {
        lastReplaced = ++revision;
    }

    public List<Cell> since(long earlier, Grid grid) {
        if (earlier == revision) {
            return List.of();
        }
        BitSet changed = new BitSet();
        if (earlier < lastReplaced || earlier > revision || revision - earlier > CAPACITY) {
            changed.set(0, grid.size());
        } else {
            for (long entry = earlier + 1; entry <= revision; entry++) {
                changed.set(cells[(int) (entry % CAPACITY)]);
            }
        }
        List<Cell> list = new ArrayList<>(changed.cardinality());
        for (int cell = changed.nextSetBit(0); cell >= 0; cell = changed.nextSetBit(cell + 1)) {
            list.add(grid.at(cell));
        }
        return Collections.unmodifiableList(list);
    }
}
