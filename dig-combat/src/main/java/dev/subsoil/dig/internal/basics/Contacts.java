package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;

/** An enemy's touch kills. */
public final class Contacts {
    private Contacts() {}

    public static void resolve(World world, Player player) {
        for (int i = next(world, player, 0); i >= 0; i = next(world, player, i + 1)) {
            if (world.enemies.get(i).isDeadly()) {
                Lives.threaten(world, player, DeathCause.ENEMY);
                return;
            }
        }
    }

    private static int next(World world, Player player, int from) {
        return world.enemies.nextMet(
                from, player.x, player.y, player.previousX, player.previousY, world.setup.touchRadius);
    }
}
