package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.field.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The items of a round: those of its layout, which of them are gone, and those that a rule has placed. It is replaced,
 * never changed, so copies of a world share it.
 */
public final class Items {
    public static final String ID_PREFIX = "item-";
    public static final int NONE = -1;

    /** The layout's own, taken or not. */
    public final List<Item> listed;

    public final BitSet taken;

    /** Those that are still there, oldest first. */
    public final List<Item> placed;

    /** For each cell, the index of its listed item plus one. */
    private final short[] indexes;

    private final int cols;

    private Items(List<Item> listed, short[] indexes, int cols, BitSet taken, List<Item> placed) {
        this.listed = listed;
        this.indexes = indexes;
        this.cols = cols;
        this.taken = taken;
        this.placed = placed;
    }

    static Items of(List<ItemSpawn> spawns, Grid grid) {
        List<Item> listed = new ArrayList<>();
        short[] indexes = new short[grid.size()];
        for (ItemSpawn spawn : spawns) {
            listed.add(item(ID_PREFIX + listed.size(), spawn.kind(), spawn.at()).withGroup(spawn.group()));
            indexes[grid.cell(spawn.at())] = (short) listed.size();
        }
        return new Items(listed, indexes, grid.cols, new BitSet(), List.of());
    }

    public static Item item(String id, String kind, Cell at) {
        return Item.builder().id(id).kind(kind).at(at).build();
    }

    /** Returns the index of the listed item that still lies in a cell, or {@link #NONE}. */
    public int listedAt(int cell) {
        int index = indexes[cell] - 1;
        return index == NONE || taken.get(index) ? NONE : index;
    }

    public @Nullable Item at(int cell) {
        int index = listedAt(cell);
        if (index != NONE) {
            return listed.get(index);
        }
        for (int i = 0; i < placed.size(); i++) {
            Cell at = placed.get(i).at();
            if (at.y() * cols + at.x() == cell) {
                return placed.get(i);
            }
        }
        return null;
    }

    /** Returns these items without the one in a cell. */
    public Items without(int cell) {
        int index = listedAt(cell);
        if (index == NONE) {
            List<Item> rest = new ArrayList<>(placed);
            rest.remove(at(cell));
            return withPlaced(rest);
        }
        BitSet more = new BitSet();
        more.or(taken); // Not clone(), which trims the original, and other threads may share that.
        more.set(index);
        return withTaken(more);
    }

    public Items withTaken(BitSet gone) {
        return new Items(listed, indexes, cols, gone, placed);
    }

    public Items withPlaced(List<Item> items) {
        return new Items(listed, indexes, cols, taken, items);
    }
}
