package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;

/** What follows from an enemy's death, whatever caused it. */
public final class Kills {
    private Kills() {}

    public static long worth(World world, Enemy enemy) {
        return Setup.entry(enemy.kind.def.score(), world.setup.stratum(enemy.row()));
    }

    /** Kills an enemy in play, with the event that pays for it. Its body stays for some steps. */
    public static void kill(
            World world, Enemy enemy, DigEvent.Seated event, EnemyPhase body, int steps, boolean byWeapon) {
        world.emitWithPopup(event, enemy);
        enemy.enter(body, steps);
        world.hooks.enemyDowned(world, enemy);
        world.hooks.enemyKilled(world, world.players[event.seat()], enemy, byWeapon);
    }
}
