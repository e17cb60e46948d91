package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.save.StateVisitor;

/** Where each world keeps a score, a serial or another number that needs two places, the low half first. */
public record LongSlot(int index) {
    public long get(World world) {
        return read(world.values, index);
    }

    public boolean isSet(World world) {
        return get(world) != 0;
    }

    public void set(World world, long value) {
        write(world.values, index, value);
    }

    public void visit(World world, StateVisitor io, String key, long min, long max) {
        set(world, io.number(key, get(world), min, max, 1));
    }

    static long read(int[] values, int at) {
        return (values[at] & 0xFFFF_FFFFL) | ((long) values[at + 1] << 32);
    }

    static void write(int[] values, int at, long value) {
        values[at] = (int) value;
        values[at + 1] = (int) (value >> 32);
    }
}
