package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;

/** Winning a life, and losing one. */
public final class Lives {
    private Lives() {}

    /** Gives every seat the lives that a game begins with. */
    public static void refill(World world) {
        for (Player player : world.players) {
            player.lives = world.config.lives();
        }
    }

    public static void award(World world, Player player) {
        if (player.lives < Limits.MOST_LIVES) {
            world.emit(new DigEvent.ExtraLife(world.step, ++player.lives, player.namedSeat));
        }
    }

    /** Returns whether enough seats are in the game with a life. */
    public static boolean canGoOn(World world) {
        int missing = world.setup.fewestSeats;
        for (Player player : world.players) {
            missing -= player.canPlay() ? 1 : 0;
        }
        return missing <= 0;
    }

    /** Kills a player who can die of a cause, and returns whether it did. The step's end takes the life. */
    public static boolean threaten(World world, Player player, DeathCause cause) {
        boolean dies = mayLose(world, player, cause);
        if (dies) {
            end(player, cause);
        }
        return dies;
    }

    /** Nothing can prevent it, since it is the way out for a player who is shut in. */
    public static void giveUp(World world, Player player) {
        if (isAtStake(world, player)) {
            end(player, DeathCause.GIVE_UP);
        }
    }

    /** Returns whether a player is in play, and nothing saves them. */
    static boolean mayLose(World world, Player player, DeathCause cause) {
        return isAtStake(world, player) && world.hooks.mayDie(world, player, cause);
    }

    private static boolean isAtStake(World world, Player player) {
        return world.status == DigStatus.PLAYING && player.alive;
    }

    private static void end(Player player, DeathCause cause) {
        player.alive = false;
        player.deathCause = cause;
    }
}
