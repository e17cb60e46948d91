package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;

/** Where each world keeps one number or flag of a feature for each seat. */
public record PlayerSlot(int index) {
    public int get(World world, Player player) {
        return world.values[index + player.seat];
    }

    public boolean isSet(World world, Player player) {
        return get(world, player) != 0;
    }

    public void set(World world, Player player, int value) {
        world.values[index + player.seat] = value;
    }

    public void set(World world, Player player, boolean flag) {
        set(world, player, flag ? 1 : 0);
    }

    /** Returns the new value. */
    public int add(World world, Player player, int change) {
        set(world, player, get(world, player) + change);
        return get(world, player);
    }

    public int countUp(World world, Player player) {
        set(world, player, Units.countUp(get(world, player)));
        return get(world, player);
    }

    public void visitFlag(World world, Player player, StateVisitor io, String key) {
        set(world, player, io.flag(key, isSet(world, player)));
    }

    public void visitSeconds(World world, Player player, StateVisitor io, String key) {
        set(world, player, io.seconds(key, get(world, player)));
    }

    public void visit(World world, Player player, StateVisitor io, String key, int min, int max) {
        set(world, player, io.count(key, get(world, player), min, max));
    }

    public double seconds(World world, Player player) {
        return Units.seconds(get(world, player));
    }
}
