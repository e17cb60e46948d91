package dev.subsoil.dig.internal.engine;

import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.basics.Contacts;
import dev.subsoil.dig.internal.basics.Gravity;
import dev.subsoil.dig.internal.basics.Lifecycle;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.basics.PlayerMovement;
import dev.subsoil.dig.internal.basics.Seats;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigStatus;

/** One sixtieth of a second. */
public final class Step {
    public static final String CONTINUE = "continue";
    public static final String GIVE_UP = "give-up";
    public static final String DROP_IN = "drop-in";
    public static final String DROP_OUT = "drop-out";

    private Step() {}

    /** Plays step 0 in a world that nobody has played in. */
    public static void startGame(Features features, World world) {
        Lives.refill(world);
        Lifecycle.beginRound(world, world.level);
        finish(features, world);
    }

    /** Plays a step with the input that each {@link Player} has been handed. */
    public static void run(Features features, World world) {
        begin(features, world);
        for (Player player : world.turns) {
            if (player.command != null) {
                obey(features, world, player, player.command);
            }
        }
        if (world.status == DigStatus.PLAYING) {
            play(features, world);
        } else if (world.status == DigStatus.INTRO) {
            PlayerMovement.walkIn(world);
        } else if (world.status == DigStatus.DYING) {
            Gravity.finishFalls(world);
        }
        for (Player player : world.players) {
            features.ball.keepWithPlayer(world, player);
        }
        finish(features, world);
        for (Player player : world.players) {
            player.previousMove = player.move;
            player.previousFire = player.fire;
        }
    }

    private static void play(Features features, World world) {
        features.host.calls.beforeMoves(world);
        for (Player player : world.turns) {
            if (player.alive) {
                PlayerMovement.act(world, player, features.harpoon.stance(world, player));
            }
        }
        for (Player player : world.turns) { // Everybody has moved, so no seat aims at where another was.
            features.harpoon.act(world, player);
            features.ball.act(world, player);
        }
        Gravity.settle(world);
        boolean anyStands = EnemyStep.moveAll(features, world);
        features.ball.strikeOrReturn(world);
        features.host.calls.flyBodies(world);
        features.host.calls.afterMoves(world);
        features.versus.resolveHits(world);
        // Flames and touches come after the weapons, so a hit on the last possible step saves the player.
        if (anyStands) {
            features.fire.burn(world);
        }
        for (Player player : world.turns) {
            Contacts.resolve(world, player);
            features.host.takeLifeIfDue(world, player);
            collect(features, world, player);
        }
        advanceRound(features, world);
    }

    private static void collect(Features features, World world, Player player) {
        features.cherries.ageStreak(world, player);
        features.itemKinds.ageEffects(world, player);
        if (Pickups.arePossible(player)) {
            int cell = world.cellOf(player);
            Pickups.takeItemAt(world, player, cell);
            features.vegetable.takeIfAt(world, player, cell);
            features.nest.eatIfAt(world, player, cell);
            features.diamond.takeIfAt(world, player, cell);
        }
    }

    private static void advanceRound(Features features, World world) {
        world.roundTime = Units.countUp(world.roundTime);
        features.timeLimit.advance(world);
        features.ghosts.fillMeter(world);
        features.vegetable.advance(world);
        features.nest.advance(world);
        features.word.advance(world);
        Arrivals.advanceQueue(world);
        features.escape.beginIfDue(world);
        features.speedUp.beginIfDue(world);
    }

    private static void begin(Features features, World world) {
        world.step++;
        world.statusTime = world.status == DigStatus.GAME_OVER ? 0 : Units.countUp(world.statusTime);
        world.drawTurns();
        for (Player player : world.players) {
            player.rememberPosition();
            features.ball.rememberPosition(world, player);
        }
        world.objects.rememberPositions();
        features.host.rememberPositions(world);
        EnemyStep.advanceTimers(features, world);
        if (!world.popups.isEmpty() && world.popups.get(0).lastsUntil() <= world.step) {
            world.removeOldPopups();
        }
    }

    private static void obey(Features features, World world, Player player, String command) {
        switch (command) {
            case CONTINUE -> features.continues.useOne(world);
            case GIVE_UP -> Lives.giveUp(world, player);
            case DROP_IN -> Seats.dropIn(world, player);
            case DROP_OUT -> Seats.dropOut(world, player);
            default -> {}
        }
        features.host.calls.obey(world, player, command, player.commandValue);
    }

    /** Rules hear of a step both before and after its status changes, so no event is left over for the next. */
    public static void finish(Features features, World world) {
        settleScore(features, world);
        Lifecycle.advance(world);
        if (world.setup.hasRules) {
            settleScore(features, world);
            if (world.status == DigStatus.GAME_OVER && Lives.canGoOn(world)) {
                Lifecycle.advance(world);
                settleScore(features, world);
            }
        }
    }

    public static void settleScore(Features features, World world) {
        do {
            features.extraLives.awardEarned(world);
        } while (features.host.calls.hearEvents(world));
    }
}
