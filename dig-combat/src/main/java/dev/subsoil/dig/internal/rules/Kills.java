package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;

/** What follows from an enemy's death, whatever caused it. */
final class Kills {
    private Kills() {}

    /** Returns whether a weapon can touch an enemy. Earth hides a ghost. */
    static boolean isExposed(World world, Enemy enemy) {
        return enemy.inPlay() && (enemy.phase != EnemyPhase.GHOST || world.field.earth.isOpen(world.cellOf(enemy)));
    }

    static long worth(World world, Enemy enemy) {
        return Setup.entry(enemy.kind.def.score(), world.setup.stratum(enemy.row()));
    }

    static void byWeapon(World world, Enemy enemy, EnemyPhase corpse, int steps) {
        HarpoonRule.letGoOf(world, enemy);
        enemy.enter(corpse, steps);
        settle(world, enemy);
        NestRule.leaveRemains(world, enemy);
    }

    /** Counts a kill once its points have been paid. */
    static void settle(World world, Enemy enemy) {
        world.freshKill = true;
        if (enemy.letter != Enemy.NO_LETTER) {
            Letters.win(world, enemy.letter);
        }
    }
}
