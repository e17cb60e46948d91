package dev.subsoil.dig.internal.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.World;
import org.jspecify.annotations.Nullable;

/** One sixtieth of a second. */
public final class Step {
    private Step() {}

    public static void run(World world, @Nullable Direction move, boolean fire) {
        begin(world);
        switch (world.status) {
            case INTRO -> PlayerMovement.walkIn(world);
            case PLAYING -> play(world, move, fire);
            case DYING -> LooseObjects.finishFalls(world);
            case READY, CLEAR, GAME_OVER -> {}
        }
        BallRule.keepWithPlayer(world);
        Lives.awardEarned(world);
        Lifecycle.advance(world);
        world.previousMove = move;
        world.previousFire = fire;
    }

    private static void play(World world, @Nullable Direction move, boolean fire) {
        if (world.player.alive) {
            PlayerMovement.act(world, move, fire);
            HarpoonRule.act(world, fire);
        }
        BallRule.act(world, fire);
        LooseObjects.settle(world);
        EnemyMovement.moveAll(world);
        BallRule.strikeOrReturn(world); // Before the contacts, so a hit on the last possible step saves the player.
        Contacts.resolve(world);
        Pickups.collect(world);

        world.roundTime = Units.countUp(world.roundTime);
        Ghosts.fillMeter(world);
        Vegetable.advance(world);
        NestRule.advance(world);
        Letters.advance(world);
        Arrivals.advanceQueue(world);
        Escape.beginIfDue(world);
        speedUpIfDue(world);
    }

    private static void begin(World world) {
        world.step++;
        world.statusTime = Units.countUp(world.statusTime);
        world.player.rememberPosition();
        world.ball.rememberPosition();
        for (int i = 0; i < world.field.objects.size(); i++) {
            world.field.objects.get(i).rememberPosition();
        }
        EnemyTimers.advance(world);
        while (!world.popups.isEmpty() && world.popups.get(0).lastsUntil() <= world.step) {
            world.popups.remove(0);
        }
    }

    private static void speedUpIfDue(World world) {
        if (!world.fast && world.level.speedUpAt > 0) {
            int left = world.remaining() + world.waiting();
            if (left > 0 && left <= world.level.speedUpAt) {
                world.fast = true;
                world.emit(new DigEvent.SpeedUp(world.step));
            }
        }
    }
}
