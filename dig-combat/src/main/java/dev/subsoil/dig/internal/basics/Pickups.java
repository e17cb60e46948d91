package dev.subsoil.dig.internal.basics;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;

/** An item is taken by whoever enters its cell, and so is an object that counts as one. */
public final class Pickups {
    private Pickups() {}

    /** Returns whether the player can take anything: even in the step of a death, but not under a fall. */
    public static boolean arePossible(Player player) {
        return !player.away && player.carrier == 0 && player.deathCause != DeathCause.CRUSH;
    }

    public static void takeItemAt(World world, Player player, int cell) {
        Item item = world.items.at(cell);
        if (item != null && world.hooks.mayTake(world, player, item)) {
            world.hooks.itemTaken(world, player, item, remove(world, item, cell));
        }
        ObjectBody object = world.objects.itemIn(cell);
        if (object != null) {
            take(world, player, object);
        }
    }

    private static void take(World world, Player player, ObjectBody object) {
        Item item = asItem(world, object);
        if (world.hooks.mayTake(world, player, item)) {
            world.objects.remove(object);
            world.hooks.itemTaken(world, player, item, Items.NONE);
        }
    }

    /** An enemy spares an object that is taken as an item, if it would spare that item. */
    static boolean mayEat(World world, ObjectBody object) {
        return !world.objects.isItem(object) || world.hooks.mayEat(world, asItem(world, object));
    }

    private static Item asItem(World world, ObjectBody object) {
        return Items.item(
                object.id, world.kindOf(object).item().get(), world.grid().at(world.cellOf(object)));
    }

    /** Returns whether the player, who is in a cell, takes a feature's prize. */
    public static boolean takes(World world, Player player, Feature.Prize prize, int prizeCell, int cell) {
        return cell == prizeCell && world.hooks.mayTake(world, player, prize.prize(world));
    }

    static void swallow(World world, Enemy enemy) {
        int cell = world.cellOf(enemy);
        Item item = world.items.at(cell);
        if (item != null && world.hooks.mayEat(world, item)) {
            remove(world, item, cell);
            world.emit(new DigEvent.Eat(
                    world.step, enemy.id, item.id(), item.at().x(), item.at().y()));
        }
    }

    /** Removes the item that is in a cell, and returns its index among the listed ones. */
    public static int remove(World world, Item item, int cell) {
        int index = world.items.listedAt(cell);
        world.items = world.items.without(cell);
        world.hooks.itemGone(world, item, index);
        return index;
    }

    public static void payBonus(World world, Player player, String what, long score, Cell at) {
        world.emitWithPopup(new DigEvent.Bonus(world.step, what, score, at.x(), at.y(), player.namedSeat), player);
    }
}
