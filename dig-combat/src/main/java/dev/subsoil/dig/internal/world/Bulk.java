package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Grid;
import java.util.Arrays;

/** The state that is too large for slots of one number: tables, and lists of bodies. Only a host's rules have any. */
public final class Bulk {
    final long[][] tables;
    private final FreeBodies[] lists;

    Bulk(Slots slots, Grid grid) {
        tables = new long[slots.tables.size()][];
        for (TableSlot table : slots.tables) {
            tables[table.index()] = new long[table.lengthIn(grid)];
        }
        lists = new FreeBodies[slots.bodyLists];
        Arrays.setAll(lists, index -> new FreeBodies());
    }

    Bulk(Bulk other) {
        tables = new long[other.tables.length][];
        Arrays.setAll(tables, index -> other.tables[index].clone());
        lists = new FreeBodies[other.lists.length];
        Arrays.setAll(lists, index -> new FreeBodies(other.lists[index]));
    }

    /** Returns the list with a number that {@link Slots#ofBodies} gave. */
    public FreeBodies bodies(int list) {
        return lists[list];
    }

    void copyFrom(Bulk other) {
        for (int i = 0; i < tables.length; i++) {
            System.arraycopy(other.tables[i], 0, sized(i, other.tables[i].length), 0, other.tables[i].length);
        }
        for (int i = 0; i < lists.length; i++) {
            lists[i].copyFrom(other.lists[i]);
        }
    }

    void reset(Slots slots, Slots.Span span, Grid grid) {
        for (TableSlot table : slots.tables) {
            if (table.span() == span) {
                Arrays.fill(sized(table.index(), table.lengthIn(grid)), 0);
            }
        }
        for (FreeBodies list : lists) {
            list.removeAll(span);
        }
    }

    private long[] sized(int table, int length) {
        if (tables[table].length != length) {
            tables[table] = new long[length];
        }
        return tables[table];
    }
}
