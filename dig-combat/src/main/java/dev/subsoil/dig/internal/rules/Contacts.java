package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EnemyPhase;

/** Whether a flame or a touch has killed the player. */
final class Contacts {
    private Contacts() {}

    static void resolve(World world) {
        Player player = world.player;
        if (!player.alive) {
            return;
        }
        boolean burnt = false;
        boolean touched = false;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            burnt |= enemy.phase == EnemyPhase.FIRE && Fire.burnsPlayer(world, enemy);
            touched |= player.met(enemy, world.setup.touchRadius) && enemy.isDeadly();
        }
        if (burnt || touched) {
            player.alive = false;
            world.deathCause = burnt ? DeathCause.FIRE : DeathCause.ENEMY;
        }
    }
}
