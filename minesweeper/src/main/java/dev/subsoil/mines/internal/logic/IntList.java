package dev.subsoil.mines.internal.logic;

import java.util.Arrays;

/** A growing list of ints, which also serves as a stack. */
public final class IntList {
    private int[] items = new int[32];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int at) {
        return items[at];
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public int pop() {
        return items[--size];
    }

    /** Removes an item by moving the last one into its place. */
    public void swapOut(int at) {
        items[at] = items[--size];
    }

    /** Removes an item and keeps the order of the rest. */
    public void remove(int at) {
        System.arraycopy(items, at + 1, items, at, --size - at);
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
