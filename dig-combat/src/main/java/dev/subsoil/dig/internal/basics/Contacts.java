package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;

/** An enemy's touch kills. */
public final class Contacts {
    private Contacts() {}

    public static void resolve(World world) {
        for (Player player : world.turns) {
            if (player.alive && isTouched(world, player)) {
                Lives.threaten(world, player, DeathCause.ENEMY);
            }
        }
    }

    private static boolean isTouched(World world, Player player) {
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (player.met(enemy, world.setup.touchRadius) && enemy.isDeadly()) {
                return true;
            }
        }
        return false;
    }
}
