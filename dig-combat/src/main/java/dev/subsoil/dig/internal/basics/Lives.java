package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;

/** Winning a life, and losing one. */
public final class Lives {
    private Lives() {}

    public static void award(World world) {
        if (world.lives < Limits.MOST_LIVES) {
            world.emit(new DigEvent.ExtraLife(world.step, ++world.lives));
        }
    }

    /** Kills the player, unless they are out of play or something saves them. The step's end takes the life. */
    public static void threaten(World world, DeathCause cause) {
        if (isAtStake(world) && world.hooks.mayDie(world, cause)) {
            end(world, cause);
        }
    }

    /** Nothing can prevent it, since it is the way out for a player who is shut in. */
    public static void giveUp(World world) {
        if (isAtStake(world)) {
            end(world, DeathCause.GIVE_UP);
        }
    }

    private static boolean isAtStake(World world) {
        return world.status == DigStatus.PLAYING && world.player.alive;
    }

    private static void end(World world, DeathCause cause) {
        world.player.alive = false;
        world.deathCause = cause;
    }
}
