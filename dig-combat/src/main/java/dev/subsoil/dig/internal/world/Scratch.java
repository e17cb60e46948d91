package dev.subsoil.dig.internal.world;

import java.util.BitSet;

/** Room for one search of the field at a time, so that a search which each step repeats makes no garbage. */
public final class Scratch {
    /** The cells that the search must pass over. */
    public final BitSet barred = new BitSet();

    public final BitSet seen = new BitSet();
    private int[] queue = new int[0];

    public int[] queue(int cells) {
        if (queue.length < cells) {
            queue = new int[cells];
        }
        return queue;
    }
}
