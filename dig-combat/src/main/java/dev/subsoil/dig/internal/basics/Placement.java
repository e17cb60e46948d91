package dev.subsoil.dig.internal.basics;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.RoundLayout;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import java.util.List;

/** Puts everyone in place, for a new round or a new life. */
final class Placement {

    private Placement() {}

    static void atRoundStart(World world) {
        RoundLayout layout = world.level.layout;
        Grid grid = world.grid();
        for (EnemySpawn spawn : layout.enemies) {
            Enemy enemy =
                    Arrivals.add(world, world.setup.kind(spawn.kind()), grid.cell(spawn.at()), Enemy.Origin.LAYOUT);
            enemy.direction = spawn.direction().orElse(enemy.direction);
            enemy.homeFacing = enemy.direction;
        }
        for (ObjectSpawn spawn : layout.def.objects()) {
            ObjectMoves.add(world, spawn.kind(), grid.cell(spawn.at()));
        }
        world.objects.allAdded();
        placeAll(world, true);
    }

    static void afterDeath(World world) {
        world.enemies.removeIf(enemy -> !enemy.inPlay());
        for (int i = 0; i < world.enemies.size(); i++) {
            reset(world, world.enemies.get(i));
        }
        if (world.config.resetOnDeath() && world.setup.edition.keepsEnemiesApart()) {
            Arrivals.recall(world);
        }
        placeAll(world, false);
    }

    /** Puts a player who is away back in a round that is under way, and returns whether there was a safe cell. */
    static boolean tryToReturn(World world, Player player) {
        int cell = SafeCells.besideOthers(world, player, startOf(world, player));
        if (cell != Search.NOWHERE) {
            beginLife(world, player, cell);
            settle(world, player);
        }
        return cell != Search.NOWHERE;
    }

    static void faceAll(World world) {
        for (Player player : world.players) {
            face(world, player);
        }
    }

    /** Those with a start of their own come first, since they have the lower seats. */
    private static void placeAll(World world, boolean newRound) {
        world.resetSlots(Slots.Span.ATTEMPT);
        for (int i = 0; world.setup.severalSeats && i < world.players.length; i++) {
            beginLife(world, world.players[i], startOf(world, world.players[i]));
            Seats.withdraw(world, world.players[i], 0);
        }
        List<Cell> walkIn = newRound ? world.level.layout.walkIn : List.of();
        Player walker = null;
        for (Player player : world.players) {
            if (!player.canPlay() && world.setup.severalSeats) {
                continue;
            }
            if (walker == null && !walkIn.isEmpty()) {
                walker = player;
                beginLife(world, player, world.grid().cell(world.level.layout.start)); // The others keep clear of it.
            } else {
                beginLife(world, player, cellFor(world, player, newRound));
                player.introStep = walkIn.size();
                settle(world, player);
            }
        }
        if (walker != null) {
            world.place(walker, world.grid().cell(walkIn.get(0)));
            settle(world, walker);
        }
    }

    private static int cellFor(World world, Player player, boolean newRound) {
        int start = startOf(world, player);
        if (player.seat < world.level.layout.starts.size()) {
            return newRound ? start : SafeCells.forRestart(world, start);
        }
        int cell = SafeCells.besideOthers(world, player, start);
        if (cell != Search.NOWHERE) {
            return cell;
        }
        return newRound ? start : SafeCells.forRestart(world, start);
    }

    /** A seat with no start of its own looks for a cell from that of seat 0. */
    private static int startOf(World world, Player player) {
        List<Cell> starts = world.level.layout.starts;
        int start = world.grid().cell(starts.get(player.seat < starts.size() ? player.seat : 0));
        return world.hooks.restartCell(world, player, start);
    }

    private static void beginLife(World world, Player player, int cell) {
        player.beginLife();
        world.place(player, cell);
        face(world, player);
    }

    private static void settle(World world, Player player) {
        world.earth.hollow(world.cellOf(player));
        world.resetLifeSlots(player);
        world.hooks.playerPlaced(world, player);
    }

    /** With starts of their own, players who face across face the middle, so that a mirrored map is fair. */
    private static void face(World world, Player player) {
        Direction way = world.config.player().direction();
        int toMiddle = (world.grid().cols - 1) * CELL - 2 * player.x;
        boolean mirrors = world.setup.severalSeats && world.level.layout.starts.size() > 1 && way.isHorizontal();
        player.direction = mirrors && toMiddle != 0 ? Units.towards(toMiddle, 0) : way;
    }

    private static void reset(World world, Enemy enemy) {
        boolean goesHome = world.config.resetOnDeath();
        if (goesHome || enemy.isDrifting()) {
            int cell = Search.nearestFree(world, goesHome ? enemy.home : world.cellOf(enemy), Search.Wish.ANY);
            world.earth.hollow(cell);
            world.place(enemy, cell);
            boolean asAtFirst = goesHome && world.setup.edition.restoresFacing();
            enemy.direction = asAtFirst ? enemy.homeFacing : Arrivals.facing(world, cell);
            enemy.leaving = false;
        }
        enemy.heldFor = 0;
        world.hooks.enemyReset(world, enemy, goesHome);
        Holds.release(world, enemy);
    }
}
