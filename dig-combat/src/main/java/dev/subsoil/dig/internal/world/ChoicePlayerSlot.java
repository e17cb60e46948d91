package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;

/**
 * A {@link ChoiceSlot} for each seat.
 *
 * @param <E> the enum
 */
public record ChoicePlayerSlot<E extends Enum<E>>(int index, Choices<E> choices) {
    public E get(World world, Player player) {
        return choices.values().get(world.values[index + player.seat]);
    }

    public boolean is(World world, Player player, E value) {
        return world.values[index + player.seat] == value.ordinal();
    }

    public void set(World world, Player player, E value) {
        world.values[index + player.seat] = value.ordinal();
    }

    public void visit(World world, Player player, StateVisitor io, String key) {
        world.values[index + player.seat] = io.name(key, world.values[index + player.seat], choices.names());
    }
}
