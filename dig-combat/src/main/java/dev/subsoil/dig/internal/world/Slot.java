package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;

/** Where each world keeps one number or flag of a feature. */
public record Slot(int index) {
    public int get(World world) {
        return world.values[index];
    }

    public boolean isSet(World world) {
        return world.values[index] != 0;
    }

    public void set(World world, int value) {
        world.values[index] = value;
    }

    public void set(World world, boolean flag) {
        set(world, flag ? 1 : 0);
    }

    /** Returns the new value. */
    public int add(World world, int change) {
        set(world, get(world) + change);
        return get(world);
    }

    public int countUp(World world) {
        set(world, Units.countUp(get(world)));
        return get(world);
    }

    public void visitFlag(World world, StateVisitor io, String key) {
        set(world, io.flag(key, isSet(world)));
    }

    public void visitSeconds(World world, StateVisitor io, String key) {
        set(world, io.seconds(key, get(world)));
    }

    public void visit(World world, StateVisitor io, String key, int min, int max) {
        set(world, io.count(key, get(world), min, max));
    }

    public double seconds(World world) {
        return Units.seconds(get(world));
    }
}
