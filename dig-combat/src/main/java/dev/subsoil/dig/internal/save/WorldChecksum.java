package dev.subsoil.dig.internal.save;

import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.world.World;

/** Hashes one world, as often as asked, with no garbage and no JSON. Only the world's own thread may ask. */
public final class WorldChecksum {
    private final StateHasher hasher;
    private final StateLayout layout;

    public WorldChecksum(Features features, World world) {
        hasher = features.setup.edition.hashesQuickly() ? new QuickHasher() : new FirstEditionHasher();
        layout = new StateLayout(features, world, hasher);
    }

    public long value() {
        hasher.begin();
        layout.visit();
        return hasher.result();
    }
}
