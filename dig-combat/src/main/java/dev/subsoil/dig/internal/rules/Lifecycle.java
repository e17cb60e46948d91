package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Field;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.layout.Layouts;
import dev.subsoil.dig.internal.world.Ball;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Prizes;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import java.util.List;

/** Takes a game from status to status. */
public final class Lifecycle {
    private Lifecycle() {}

    public static World newGame(Setup setup) {
        DigCombatConfig config = setup.config;
        World world = new World(setup, config.startRound());
        world.lives = config.lives();
        world.nextLife = Lives.nextAfter(setup, 0);
        Letters.begin(world);
        beginRound(world);
        advance(world);
        return world;
    }

    /** Moves on for as long as a status is over, since a pause may last no time at all. */
    static void advance(World world) {
        if (world.status == DigStatus.PLAYING) {
            judge(world);
        }
        boolean moved;
        do {
            moved = leaveIfOver(world);
        } while (moved);
    }

    private static boolean leaveIfOver(World world) {
        DigStatus status = world.status;
        DigTimings timings = world.setup.config.timings();
        if (status == DigStatus.INTRO && world.player.introStep >= world.level.walkIn.size()) {
            world.player.direction = world.setup.config.player().direction();
            enter(world, DigStatus.READY);
        } else if (status == DigStatus.READY && hasLasted(world, timings.readySeconds())) {
            enter(world, DigStatus.PLAYING);
            world.emit(new DigEvent.Playing(world.step));
        } else if (status == DigStatus.DYING
                && hasLasted(world, timings.deathSeconds())
                && !world.field.isAnyFalling()) {
            afterDeath(world);
        } else if (status == DigStatus.CLEAR && hasLasted(world, timings.clearSeconds())) {
            world.level = new Level(world.setup, Math.min(world.level.round + 1, Level.LAST_ROUND));
            world.field = new Field(Layouts.earth(world.level.ground, world.level.def.tunnels()));
            beginRound(world);
        }
        return world.status != status;
    }

    private static void judge(World world) {
        DeathCause cause = world.deathCause;
        if (cause != null) {
            world.lives--;
            world.emit(new DigEvent.Death(world.step, cause, world.player.cellsX(), world.player.cellsY()));
            enter(world, DigStatus.DYING);
        }
        if (world.lives > 0) {
            clearIfWon(world);
        }
    }

    private static void afterDeath(World world) {
        if (world.lives == 0) {
            enter(world, DigStatus.GAME_OVER);
            world.emit(new DigEvent.GameOver(world.step, world.score));
        } else if (!clearIfWon(world)) {
            Placement.afterDeath(world);
            enter(world, DigStatus.READY);
        }
    }

    private static boolean clearIfWon(World world) {
        List<ClearCondition> conditions = world.setup.config.clearWhen();
        for (int i = 0; i < conditions.size(); i++) {
            if (isMet(world, conditions.get(i)) && !world.field.isAnyFalling()) {
                world.clearedBy = conditions.get(i);
                enter(world, DigStatus.CLEAR);
                world.emit(new DigEvent.Clear(world.step, conditions.get(i)));
                return true;
            }
        }
        return false;
    }

    private static boolean isMet(World world, ClearCondition condition) {
        return switch (condition) {
            case ENEMIES -> world.waiting() == 0 && world.remaining() == 0 && hadEnemies(world.level);
            case CHERRIES -> world.prizes.cherriesLeft == 0 && world.level.cherryCount > 0;
            case EXTRA -> world.prizes.wordCompleted;
            case EXIT, RULE -> false;
            case DIAMOND -> world.prizes.diamondTaken;
        };
    }

    private static boolean hadEnemies(Level level) {
        return !level.enemies.isEmpty() || level.nestCell >= 0;
    }

    private static void beginRound(World world) {
        world.prizes = new Prizes();
        world.prizes.cherriesLeft = world.level.cherryCount;
        world.ball = new Ball();
        world.popups.clear();
        world.roundTime = 0;
        world.fast = false;
        world.freshKill = false;
        world.clearedBy = null;
        NestRule.begin(world);
        Placement.atRoundStart(world);
        enter(world, world.level.walkIn.isEmpty() ? DigStatus.READY : DigStatus.INTRO);
        world.emit(new DigEvent.RoundStart(world.step, world.level.round));
    }

    private static void enter(World world, DigStatus status) {
        world.status = status;
        world.statusTime = 0;
        world.player.moving = false;
        world.player.digging = false;
        world.harpoon.retract();
        NestRule.thaw(world);
    }

    private static boolean hasLasted(World world, double seconds) {
        return world.statusTime >= Units.steps(seconds);
    }
}
