package dev.subsoil.dig.internal.rules;

import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Harpoon;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Throwing the harpoon, pumping, and how an enemy recovers. */
final class HarpoonRule {
    private HarpoonRule() {}

    static boolean holdsPlayer(World world, boolean fire) {
        return world.setup.harpoon != null && (fire || world.harpoon.phase == HarpoonPhase.EXTENDING);
    }

    static void act(World world, boolean fire) {
        HarpoonDef def = world.setup.harpoon;
        if (def == null) {
            return;
        }
        Harpoon harpoon = world.harpoon;
        boolean pressed = fire && !world.previousFire;
        if (harpoon.phase == HarpoonPhase.IDLE && pressed) {
            harpoon.phase = HarpoonPhase.EXTENDING;
            harpoon.direction = world.player.direction;
            world.emit(
                    new DigEvent.Harpoon(world.step, harpoon.direction, world.player.cellsX(), world.player.cellsY()));
        }
        if (harpoon.phase == HarpoonPhase.EXTENDING) {
            extend(world, def);
        } else if (harpoon.phase == HarpoonPhase.ATTACHED) {
            pump(world, def, fire, pressed);
        }
    }

    /** Lets one step pass for an inflated enemy. */
    static void deflate(World world, Enemy enemy) {
        HarpoonDef def = Objects.requireNonNull(world.setup.harpoon);
        if (++enemy.sincePump < Units.steps(def.deflateSeconds())) {
            return;
        }
        enemy.sincePump = 0;
        world.emit(new DigEvent.Deflate(world.step, enemy.id, --enemy.inflate, enemy.cellsX(), enemy.cellsY()));
        if (enemy.inflate == 0) {
            letGoOf(world, enemy);
            enemy.enter(EnemyPhase.STUNNED, Units.steps(def.recoverSeconds()));
            if (enemy.timer == 0) {
                enemy.resume();
            }
        }
    }

    static void letGoOf(World world, Enemy enemy) {
        if (world.harpoon.target == enemy.serial) {
            world.harpoon.retract();
        }
    }

    private static void extend(World world, HarpoonDef def) {
        Harpoon harpoon = world.harpoon;
        int range = Units.distance(def.range());
        int tip = Math.min(harpoon.length + Units.speed(def.speed()), range);
        // The tip need only reach an enemy's edge, but nothing may lie between the player and its centre.
        int clear = Sight.pastThinWalls(world.field.earth, world.player, tip + HALF_CELL);
        clear = Math.min(clear, world.field.room(world.player, harpoon.direction, clear) + HALF_CELL);
        Enemy victim = nearestInLine(world, clear);
        if (victim != null) {
            attach(world, def, victim);
        } else if (harpoon.length >= Math.min(range, clear)) {
            harpoon.retract();
        } else {
            harpoon.length = Math.min(tip, clear);
        }
    }

    private static @Nullable Enemy nearestInLine(World world, int reach) {
        Player player = world.player;
        Enemy nearest = null;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            int ahead = player.ahead(enemy);
            if (ahead >= 0
                    && ahead <= reach
                    && player.aside(enemy) < HALF_CELL
                    && Kills.isExposed(world, enemy)
                    && (nearest == null || ahead < player.ahead(nearest))) {
                nearest = enemy;
            }
        }
        return nearest;
    }

    private static void attach(World world, HarpoonDef def, Enemy enemy) {
        if (enemy.phase == EnemyPhase.GHOST) {
            Ghosts.pullOut(world, enemy);
        }
        Fire.interrupt(world, enemy);
        enemy.enter(EnemyPhase.INFLATED, 0);
        world.harpoon.phase = HarpoonPhase.ATTACHED;
        world.harpoon.target = enemy.serial;
        world.harpoon.length = Math.max(0, world.player.ahead(enemy));
        world.emit(new DigEvent.Hit(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
        addStage(world, def, enemy);
    }

    private static void pump(World world, HarpoonDef def, boolean fire, boolean pressed) {
        Harpoon harpoon = world.harpoon;
        harpoon.sincePump = Units.countUp(harpoon.sincePump);
        harpoon.held = fire ? Units.countUp(harpoon.held) : 0;
        boolean due = pressed
                ? harpoon.sincePump >= Units.steps(def.pumpInterval())
                : fire && Math.min(harpoon.held, harpoon.sincePump) >= Units.steps(def.holdInterval());
        if (due) {
            addStage(world, def, Objects.requireNonNull(world.inPlay(harpoon.target)));
        } else if (harpoon.sincePump >= Units.steps(def.releaseSeconds())) {
            harpoon.retract();
        }
    }

    private static void addStage(World world, HarpoonDef def, Enemy enemy) {
        enemy.sincePump = 0;
        world.harpoon.sincePump = 0;
        if (++enemy.inflate > 1) {
            world.emit(new DigEvent.Pump(world.step, enemy.id, enemy.inflate, enemy.cellsX(), enemy.cellsY()));
        }
        if (enemy.inflate >= def.pumps()) {
            double multiplier = world.harpoon.direction.isHorizontal() ? enemy.kind.def.horizontalMultiplier() : 1;
            long score = Math.round((double) Kills.worth(world, enemy) * multiplier);
            world.emitWithPopup(new DigEvent.Pop(world.step, enemy.id, score, enemy.cellsX(), enemy.cellsY()), enemy);
            Kills.byWeapon(world, enemy, EnemyPhase.POPPED, Units.steps(def.popSeconds()));
        }
    }
}
