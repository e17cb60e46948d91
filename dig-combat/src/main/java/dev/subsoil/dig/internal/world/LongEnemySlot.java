package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.save.StateVisitor;

/** A {@link LongSlot} for each enemy. */
public record LongEnemySlot(int index) {
    public long get(World world, Enemy enemy) {
        return LongSlot.read(world.values, enemy.slotOffset + index);
    }

    public void set(World world, Enemy enemy, long value) {
        LongSlot.write(world.values, enemy.slotOffset + index, value);
    }

    public void visit(World world, Enemy enemy, StateVisitor io, String key, long min, long max) {
        set(world, enemy, io.number(key, get(world, enemy), min, max, 1));
    }
}
