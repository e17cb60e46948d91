package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;

/**
 * Where each world keeps one enum value of a feature.
 *
 * @param <E> the enum
 */
public record ChoiceSlot<E extends Enum<E>>(int index, Choices<E> choices) {
    public E get(World world) {
        return choices.values().get(world.values[index]);
    }

    public boolean is(World world, E value) {
        return world.values[index] == value.ordinal();
    }

    public void set(World world, E value) {
        world.values[index] = value.ordinal();
    }

    public void visit(World world, StateVisitor io, String key) {
        world.values[index] = io.name(key, world.values[index], choices.names());
    }
}
