package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import java.util.List;

/** Takes a game from status to status. */
public final class Lifecycle {
    private Lifecycle() {}

    /** Moves on for as long as a status is over, since a pause may last no time at all. */
    public static void advance(World world) {
        if (world.status == DigStatus.PLAYING) {
            judge(world);
        }
        while (world.status != DigStatus.PLAYING && leaveIfOver(world)) {}
    }

    /** Starts the world's round from its bare earth. */
    public static void beginRound(World world, Level level) {
        layOutRound(world, level);
        announceRound(world);
    }

    /** Puts everyone in place, and tells nobody. */
    public static void layOutRound(World world, Level level) {
        world.layOut(level);
        world.drawTurns();
        world.hooks.roundLaidOut(world);
        Placement.atRoundStart(world);
        enter(world, level.layout.walkIn.isEmpty() ? DigStatus.READY : DigStatus.INTRO);
    }

    public static void announceRound(World world) {
        world.emit(new DigEvent.RoundStart(world.step, world.level.round));
        world.hooks.roundStarted(world);
        announceLives(world);
    }

    /** If another world's round had been won or its game lost, ends a round that has just been laid out alike, and says so. */
    public static boolean endLike(World world, World old) {
        if (!Lives.canGoOn(old) && old.status != DigStatus.CLEAR) {
            if (!world.setup.severalSeats) { // Of several, those with no life have not been put in the field.
                world.players[0].alive = false;
                world.players[0].deathCause = old.players[0].deathCause;
            }
        } else if (old.status == DigStatus.CLEAR) {
            world.clearedBy = old.clearedBy;
        } else {
            return false;
        }
        enter(world, old.status);
        world.statusTime = old.statusTime;
        return true;
    }

    private static boolean leaveIfOver(World world) {
        DigStatus status = world.status;
        Setup setup = world.setup;
        if (status == DigStatus.INTRO && !PlayerMovement.isAnyoneWalkingIn(world)) {
            Placement.faceAll(world);
            enter(world, DigStatus.READY);
        } else if (status == DigStatus.READY && world.statusTime >= setup.readySteps) {
            enter(world, DigStatus.PLAYING);
            world.emit(new DigEvent.Playing(world.step));
        } else if (status == DigStatus.DYING && world.statusTime >= setup.deathSteps && !world.objects.isAnyFalling()) {
            afterDeath(world);
        } else if (status == DigStatus.CLEAR
                && world.statusTime >= setup.clearSteps
                && world.hooks.mayLeaveRound(world)) {
            beginRound(world, world.level.next(setup, world.config));
        } else if (status == DigStatus.GAME_OVER && Lives.canGoOn(world)) {
            beginRound(world, world.level);
        }
        return world.status != status;
    }

    private static void judge(World world) {
        boolean anyStands = false;
        boolean anyCaught = false;
        for (Player player : world.turns) {
            DeathCause cause = player.deathCause;
            if (player.away) {
                continue;
            } else if (cause != null) {
                player.lives--;
                world.emit(new DigEvent.Death(world.step, cause, player.cellsX(), player.cellsY(), player.namedSeat));
            }
            anyStands |= cause == null;
            anyCaught |= player.carrier != 0;
        }
        boolean goesOn = Lives.canGoOn(world);
        // The last seat with a life has not won while a fall is carrying it down.
        if (!anyStands || !(goesOn || anyCaught)) {
            enter(world, DigStatus.DYING);
        } else if (world.setup.severalSeats) {
            Seats.comeAndGo(world);
        }
        if (goesOn) {
            clearIfWon(world);
        }
    }

    private static void announceLives(World world) {
        for (Player player : world.turns) {
            if (player.alive) {
                world.hooks.lifeStarted(world, player);
            }
        }
    }

    private static void afterDeath(World world) {
        if (!Lives.canGoOn(world)) {
            enter(world, DigStatus.GAME_OVER);
            world.emit(new DigEvent.GameOver(world.step, world.score()));
        } else if (!clearIfWon(world)) {
            Placement.afterDeath(world);
            enter(world, DigStatus.READY);
            announceLives(world);
        }
    }

    private static boolean clearIfWon(World world) {
        boolean noEnemyLeft = world.hasAtMost(0) && world.level.layout.hasEnemies;
        if (!noEnemyLeft && !world.hasAchievedAnything()) {
            return false;
        }
        List<ClearCondition> conditions = world.level.layout.clearWhen;
        for (int i = 0; i < conditions.size(); i++) {
            ClearCondition by = conditions.get(i);
            boolean met = by == ClearCondition.ENEMIES ? noEnemyLeft : world.hasAchieved(by);
            if (met && !world.objects.isAnyFalling() && world.hooks.mayClear(world, by)) {
                world.clearedBy = by;
                enter(world, DigStatus.CLEAR);
                world.emit(new DigEvent.Clear(world.step, by));
                return true;
            }
        }
        return false;
    }

    private static void enter(World world, DigStatus status) {
        world.status = status;
        world.statusTime = 0;
        for (Player player : world.players) {
            player.halt();
        }
        world.hooks.statusChanged(world);
    }
}
