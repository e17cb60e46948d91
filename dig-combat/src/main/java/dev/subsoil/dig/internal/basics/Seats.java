package dev.subsoil.dig.internal.basics;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigStatus;

/** How one of several players leaves a round that goes on, and comes back to it. */
public final class Seats {
    private Seats() {}

    public static void dropIn(World world, Player player) {
        if (!player.seated && world.status != DigStatus.GAME_OVER) {
            player.seated = true;
            world.emit(new DigEvent.DropIn(world.step, player.namedSeat));
        }
    }

    /** The last seat that is in stays, so that a game always has somebody to play or continue it. */
    public static void dropOut(World world, Player player) {
        if (player.seated && world.status != DigStatus.GAME_OVER && isAnotherSeated(world, player)) {
            player.seated = false;
            world.emit(new DigEvent.DropOut(world.step, player.namedSeat));
            if (player.alive) { // One whom a fall has caught stays to lose the life.
                withdraw(world, player, world.setup.deathSteps);
            }
        }
    }

    /** Brings back those whose wait is over, and takes this step's fallen out of the field. */
    static void comeAndGo(World world) {
        for (Player player : world.turns) {
            if (player.away) {
                player.returnIn = Units.countDown(player.returnIn);
                if (player.returnIn == 0 && player.canPlay() && Placement.tryToReturn(world, player)) {
                    world.emit(new DigEvent.Respawn(world.step, player.cellsX(), player.cellsY(), player.namedSeat));
                    world.hooks.lifeStarted(world, player);
                }
            } else if (player.deathCause != null) {
                withdraw(world, player, world.setup.deathSteps);
            }
        }
    }

    static void withdraw(World world, Player player, int steps) {
        player.alive = false;
        player.away = true;
        player.returnIn = steps;
        player.halt();
        world.resetLifeSlots(player);
        world.hooks.playerLeft(world, player);
    }

    /** Returns whether any player in the field is within a radius of a position. */
    public static boolean isAnyoneWithin(World world, int x, int y, int radius) {
        for (Player player : world.players) {
            if (!player.away && player.isWithin(x, y, radius)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAnotherSeated(World world, Player player) {
        for (Player other : world.players) {
            if (other.seated && other != player) {
                return true;
            }
        }
        return false;
    }
}
