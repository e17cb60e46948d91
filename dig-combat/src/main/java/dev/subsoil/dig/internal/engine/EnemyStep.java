package dev.subsoil.dig.internal.engine;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.basics.EnemyMovement;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Quarry;
import dev.subsoil.dig.internal.basics.Steering;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import org.jspecify.annotations.Nullable;

/** An enemy's part of a step. */
final class EnemyStep {
    private EnemyStep() {}

    /** It runs before anyone acts, so a timer set to N steps lasts N whole ones. */
    static void advanceTimers(Features features, World world) {
        boolean playing = world.status == DigStatus.PLAYING;
        boolean anyGone = false;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            enemy.rememberPosition();
            if (enemy.isHunting()) {
                if (playing) {
                    features.fire.countDown(world, enemy);
                    features.transforms.countDown(world, enemy);
                }
            } else if (!enemy.inPlay()) {
                anyGone |= enemy.carrier == 0 && --enemy.timer <= 0;
            } else if (playing) {
                advancePhase(features, world, enemy);
            }
        }
        if (anyGone) {
            world.enemies.removeIf(enemy -> !enemy.inPlay() && enemy.carrier == 0 && enemy.timer <= 0);
        }
    }

    private static void advancePhase(Features features, World world, Enemy enemy) {
        switch (enemy.phase) {
            case GHOST -> enemy.timer = Units.countUp(enemy.timer);
            case INFLATED -> features.inflation.deflate(world, enemy);
            case WINDUP, FIRE -> features.fire.advance(world, enemy);
            case STUNNED -> {
                if (--enemy.timer <= 0) {
                    Holds.release(world, enemy);
                }
            }
            default -> {}
        }
    }

    /** Returns whether any enemy stands still, as one must to attack. */
    static boolean moveAll(Features features, World world) {
        boolean anyStands = false;
        if (world.setup.edition.keepsEnemiesApart()) {
            world.lanes().beginStep();
        }
        boolean frozen = features.nest.freeze().isOn(world);
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (frozen) {
                features.nest.freeze().catchIfDue(world, enemy);
            }
            features.ghosts.beginIfDue(world, enemy);
            features.fire.windUpIfDue(world, enemy);
            if (enemy.heldFor > 0) {
                enemy.heldFor--;
                anyStands = true;
            } else if (enemy.isMoving()) {
                EnemyMovement.move(world, enemy);
            } else {
                anyStands = true;
            }
        }
        return anyStands;
    }

    /** Returns where an enemy on a centre goes, or null if it stays for this step. */
    static @Nullable Direction steer(Features features, World world, Enemy enemy) {
        features.transforms.changeIfDue(world, enemy);
        boolean fleeing = features.escape.isFleeing(world, enemy);
        if (enemy.phase != EnemyPhase.GHOST && world.level.speeds(enemy.kind).walk() == 0) {
            return null;
        } else if (enemy.phase == EnemyPhase.GHOST
                && features.ghosts.canLand(world, enemy)
                && (fleeing ? features.escape.canWalkOut(world, enemy) : features.ghosts.hasArrived(world, enemy))) {
            features.ghosts.land(world, enemy);
        }
        if (fleeing) {
            return features.escape.steer(world, enemy);
        } else if (enemy.phase == EnemyPhase.GHOST) {
            return Quarry.wayTo(world, enemy, Passage.EARTH);
        } else if (enemy.phase == EnemyPhase.WALK && features.ghosts.claimMeter(world, enemy)) {
            return null;
        }
        Direction wish = features.host.calls.steer(world, enemy);
        return wish == null ? Steering.hunt(world, enemy) : Steering.prefer(world, enemy, wish);
    }
}
