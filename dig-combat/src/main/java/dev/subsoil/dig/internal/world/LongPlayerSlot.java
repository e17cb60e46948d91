package dev.subsoil.dig.internal.world;

/** A {@link LongSlot} for each seat. */
public record LongPlayerSlot(int index) {
    public long get(World world, Player player) {
        return LongSlot.read(world.values, index + 2 * player.seat);
    }

    public boolean isSet(World world, Player player) {
        return get(world, player) != 0;
    }

    public void set(World world, Player player, long value) {
        LongSlot.write(world.values, index + 2 * player.seat, value);
    }

    public LongSlot of(int seat) {
        return new LongSlot(index + 2 * seat);
    }
}
