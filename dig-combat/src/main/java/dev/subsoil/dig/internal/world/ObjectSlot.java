package dev.subsoil.dig.internal.world;

/**
 * Where each world keeps one immutable value of a feature. Copies of a world share the value.
 *
 * @param <T> its type
 */
public record ObjectSlot<T>(int index) {
    @SuppressWarnings("unchecked") // Only set() writes there.
    public T get(World world) {
        return (T) world.objectValues[index];
    }

    public void set(World world, T value) {
        if (!value.equals(get(world))) {
            world.objectValues = world.objectValues.clone();
            world.objectValues[index] = value;
        }
    }
}
