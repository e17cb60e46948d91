package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;

/** Where each world keeps one number of a feature for each enemy. */
public record EnemySlot(int index) {
    public int get(World world, Enemy enemy) {

        return world.values[enemy.slotOffset + index];
    }

    public void set(World world, Enemy enemy, int value) {
        world.values[enemy.slotOffset + index] = value;
    }

    /** Returns the new value. */
    public int add(World world, Enemy enemy, int change) {
        set(world, enemy, get(world, enemy) + change);
        return get(world, enemy);
    }

    public void countDown(World world, Enemy enemy) {
        set(world, enemy, Units.countDown(get(world, enemy)));
    }

    public void visitSeconds(World world, Enemy enemy, StateVisitor io, String key) {
        set(world, enemy, io.seconds(key, get(world, enemy)));
    }

    public void visit(World world, Enemy enemy, StateVisitor io, String key, int min, int max) {
        set(world, enemy, io.count(key, get(world, enemy), min, max));
    }

    public double seconds(World world, Enemy enemy) {
        return Units.seconds(get(world, enemy));
    }
}
