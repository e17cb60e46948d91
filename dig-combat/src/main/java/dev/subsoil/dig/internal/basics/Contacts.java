package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EnemyPhase;

/** Whether a flame or a touch has killed the player. */
public final class Contacts {
    private Contacts() {}

    public static void resolve(World world) {
        boolean burnt = false;
        boolean touched = false;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            burnt |= enemy.phase == EnemyPhase.FIRE && world.hooks.burnsPlayer(world, enemy);
            touched |= world.player.met(enemy, world.setup.touchRadius) && enemy.isDeadly();
        }
        if (burnt) {
            Lives.threaten(world, DeathCause.FIRE);
        }
        if (touched) {
            Lives.threaten(world, DeathCause.ENEMY);
        }
    }
}
