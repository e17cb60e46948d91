package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigStatus;

/** Lets one step pass for each enemy. It runs before anyone acts, so a timer set to N steps lasts N whole ones. */
final class EnemyTimers {
    private EnemyTimers() {}

    static void advance(World world) {
        boolean playing = world.status == DigStatus.PLAYING;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            enemy.rememberPosition();
            if (enemy.inPlay()) {
                if (playing) {
                    advance(world, enemy);
                }
            } else if (enemy.carrier == 0 && --enemy.timer <= 0) {
                world.enemies.remove(i--);
            }
        }
    }

    private static void advance(World world, Enemy enemy) {
        switch (enemy.phase) {
            case WALK, DIGGER -> {
                enemy.fireIn = Units.countDown(enemy.fireIn);
                enemy.transformIn = Units.countDown(enemy.transformIn);
            }
            case GHOST -> enemy.timer = Units.countUp(enemy.timer);
            case INFLATED -> HarpoonRule.deflate(world, enemy);
            case WINDUP, FIRE -> Fire.advance(world, enemy);
            case STUNNED -> {
                if (--enemy.timer <= 0) {
                    enemy.resume();
                }
            }
            default -> {}
        }
    }
}
