package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.Columns;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.ArrayList;
import java.util.List;

/** What a falling object does to those beneath it. */
final class Crushing {
    /** Wider than the player's half cell, so that traps are generous and near misses forgiving. */
    private static final int ENEMY_REACH = CELL * 3 / 4;

    private Crushing() {}

    /** Returns false if the object has come down on a player whom something has saved. */
    static boolean carry(World world, ObjectBody object) {
        Columns columns = world.columns();
        for (int at = columns.first(world, object.col()); at != Columns.END; at = columns.after(at)) {
            Enemy enemy = Columns.enemy(world, at);
            if (isBeneath(enemy, object, ENEMY_REACH) && enemy.isSolid()) {
                enemy.enter(EnemyPhase.CRUSHED, Enemy.LINGER_STEPS);
                enemy.carrier = object.serial;
                world.hooks.enemyDowned(world, enemy);
            }
            if (enemy.carrier == object.serial) {
                drag(enemy, object);
            }
        }
        boolean goesOn = true;
        for (Player player : world.turns) {
            goesOn &= carry(world, object, player);
        }
        return goesOn;
    }

    private static boolean carry(World world, ObjectBody object, Player player) {
        if (player.alive && isBeneath(player, object, CELL)) {
            world.hooks.playerJostled(world, player);
            if (player.col() != object.col()) {
                // Mostly in the next cell, so shouldered into it.
                ObjectMoves.finishSlideOutOf(world, world.cellOf(player));
                PlayerMovement.slideToCentre(world, player);
            } else if (Lives.mayLose(world, player, DeathCause.CRUSH)) {
                player.alive = false;
                player.halt();
                player.carrier = object.serial;
            } else {
                return false;
            }
        }
        if (player.carrier == object.serial) {
            drag(player, object);
        }
        return true;
    }

    static void crush(World world, ObjectBody object) {
        List<Enemy> victims = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        Columns columns = world.columns();
        for (int at = columns.first(world, object.col()); at != Columns.END; at = columns.after(at)) {
            Enemy enemy = Columns.enemy(world, at);
            if (enemy.carrier == object.serial) {
                enemy.carrier = 0;
                victims.add(enemy);
                ids.add(enemy.id);
            }
        }
        boolean gotPlayer = false;
        for (Player player : world.players) {
            gotPlayer |= player.carrier == object.serial;
        }
        if (!gotPlayer && victims.isEmpty()) {
            return;
        }
        Player paid = object.loosenedBy == ObjectBody.NOBODY
                ? world.nearestPlayer(object.x, object.y)
                : world.players[object.loosenedBy];
        long score = victims.isEmpty() ? 0 : Setup.entry(world.kindOf(object).crushScores(), victims.size() - 1);
        world.emitWithPopup(
                new DigEvent.Crush(
                        world.step, object.id, ids, gotPlayer, score, object.cellsX(), object.cellsY(), paid.namedSeat),
                object);
        for (Enemy enemy : victims) {
            world.hooks.enemyKilled(world, paid, enemy, false);
        }
        for (Player player : world.turns) {
            if (player.carrier == object.serial) {
                player.carrier = 0;
                player.deathCause = DeathCause.CRUSH;
                world.hooks.playerCrushed(world, player, paid);
            }
        }
    }

    private static boolean isBeneath(Body body, ObjectBody object, int reach) {
        return Math.abs(body.x - object.x) < reach && body.y >= object.previousY && body.y < object.y + CELL;
    }

    private static void drag(Body body, ObjectBody object) {
        body.x = object.x;
        body.y = Math.max(body.y, object.y);
    }
}
