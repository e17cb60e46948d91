package dev.subsoil.dig.internal.engine;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.basics.Contacts;
import dev.subsoil.dig.internal.basics.Gravity;
import dev.subsoil.dig.internal.basics.Lifecycle;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.basics.PlayerMovement;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigStatus;
import org.jspecify.annotations.Nullable;

/** One sixtieth of a second. */
public final class Step {
    public static final String CONTINUE = "continue";
    public static final String GIVE_UP = "give-up";

    private Step() {}

    /** Plays step 0 in a world that nobody has played in. */
    public static void startGame(Features features, World world) {
        world.lives = world.config.lives();
        Lifecycle.beginRound(world, world.level);
        finish(features, world);
    }

    public static void run(
            Features features,
            World world,
            @Nullable Direction move,
            boolean fire,
            @Nullable String command,
            long value) {
        begin(features, world);
        if (command != null) {
            obey(features, world, command, value);
        }
        if (world.status == DigStatus.PLAYING) {
            play(features, world, move, fire);
        } else if (world.status == DigStatus.INTRO) {
            PlayerMovement.walkIn(world);
        } else if (world.status == DigStatus.DYING) {
            Gravity.finishFalls(world);
        }
        features.ball.keepWithPlayer(world);
        finish(features, world);
        world.previousMove = move;
        world.previousFire = fire;
    }

    private static void play(Features features, World world, @Nullable Direction move, boolean fire) {
        features.host.calls.beforeMoves(world);
        if (world.player.alive) {
            PlayerMovement.act(world, move, features.harpoon.stance(world, move, fire));
            features.harpoon.act(world, fire);
        }
        features.ball.act(world, fire);
        Gravity.settle(world);
        EnemyStep.moveAll(features, world);
        features.ball.strikeOrReturn(world);
        features.host.calls.afterMoves(world);
        Contacts.resolve(world); // After the weapon, so a hit on the last possible step saves the player.
        features.host.takeLifeIfDue(world);
        collect(features, world);
        advanceRound(features, world);
    }

    private static void collect(Features features, World world) {
        features.cherries.ageStreak(world);
        features.itemKinds.ageEffects(world);
        if (Pickups.arePossible(world)) {
            int cell = world.cellOf(world.player);
            Pickups.takeItemAt(world, cell);
            features.vegetable.takeIfAt(world, cell);
            features.nest.eatIfAt(world, cell);
            features.diamond.takeIfAt(world, cell);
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
        world.player.rememberPosition();
        features.ball.rememberPosition(world);
        for (int i = 0; i < world.objects.size(); i++) {
            world.objects.get(i).rememberPosition();
        }
        EnemyStep.advanceTimers(features, world);
        if (!world.popups.isEmpty() && world.popups.get(0).lastsUntil() <= world.step) {
            world.removeOldPopups();
        }
    }

    private static void obey(Features features, World world, String command, long value) {
        if (command.equals(CONTINUE)) {
            features.continues.useOne(world);
        } else if (command.equals(GIVE_UP)) {
            Lives.giveUp(world);
        }
        features.host.calls.obey(world, command, value);
    }

    /** Rules hear of a step both before and after its status changes, so no event is left over for the next. */
    public static void finish(Features features, World world) {
        settleScore(features, world);
        Lifecycle.advance(world);
        if (world.setup.hasRules) {
            settleScore(features, world);
            if (world.status == DigStatus.GAME_OVER && world.lives > 0) {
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
