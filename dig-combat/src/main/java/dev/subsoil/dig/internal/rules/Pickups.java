package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Prizes;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import java.util.BitSet;
import java.util.List;

/** Items, their streaks, and the diamond. An item is taken by whoever enters its cell. */
final class Pickups {
    private Pickups() {}

    static void collect(World world) {
        ageStreak(world);
        if (world.player.carrier != 0 || world.deathCause == DeathCause.CRUSH) {
            return;
        }
        int cell = world.cellOf(world.player);
        int item = take(world, cell);
        if (item >= 0 && world.level.cherries.get(item)) {
            payCherry(world, item, cell);
        } else if (item >= 0) {
            payBonus(world, world.level.items.get(item).kind(), 0, cell);
        }
        Vegetable.takeIfAt(world, cell);
        NestRule.eatIfAt(world, cell);
        if (cell == world.prizes.diamondCell) {
            world.prizes.diamondCell = Prizes.NOWHERE;
            world.prizes.diamondTaken = true;
            payBonus(world, "diamond", world.setup.config.diamond().get().score(), cell);
        }
    }

    static void swallow(World world, Enemy enemy) {
        int item = take(world, world.cellOf(enemy));
        if (item >= 0) {
            Item eaten = world.level.items.get(item);
            world.emit(new DigEvent.Eat(
                    world.step, enemy.id, eaten.id(), eaten.at().x(), eaten.at().y()));
        }
    }

    static void maybeRevealDiamond(World world, int cell) {
        DiamondDef def = world.setup.diamond;
        Prizes prizes = world.prizes;
        if (def != null
                && world.level.round >= def.fromRound()
                && prizes.diamondCell == Prizes.NOWHERE
                && !prizes.diamondTaken
                && Chance.happens(world.rng, Chance.of(def.chance()))) {
            prizes.diamondCell = cell;
            world.emit(new DigEvent.Diamond(
                    world.step, Prizes.DIAMOND_ID, world.level.ground.col(cell), world.level.ground.row(cell)));
        }
    }

    static void payBonus(World world, String what, long score, int cell) {
        Ground ground = world.level.ground;
        world.emitWithPopup(
                new DigEvent.Bonus(world.step, what, score, ground.col(cell), ground.row(cell)), world.player);
    }

    /** Removes the item in a cell and returns its index, or -1. */
    private static int take(World world, int cell) {
        Prizes prizes = world.prizes;
        int item = world.level.itemAt(cell);
        if (item < 0 || prizes.taken.get(item)) {
            return -1;
        }
        BitSet taken = new BitSet();
        taken.or(prizes.taken); // Not clone(), which trims the original, and other threads may share that.
        taken.set(item);
        prizes.taken = taken;
        prizes.cherriesLeft -= world.level.cherries.get(item) ? 1 : 0;
        return item;
    }

    private static void payCherry(World world, int item, int cell) {
        CherryDef def = world.setup.config.cherries().get();
        Prizes prizes = world.prizes;
        List<Item> items = world.level.items;
        boolean sameGroup =
                items.get(item).group().equals(items.get(prizes.streakItem).group());
        prizes.streak = sameGroup ? prizes.streak + 1 : 1;
        prizes.streakItem = item;
        prizes.sinceCherry = 0;
        world.emit(new DigEvent.Cherry(
                world.step, def.score(), prizes.streak, world.level.ground.col(cell), world.level.ground.row(cell)));
        if (prizes.streak >= def.streak()) {
            prizes.streak = 0;
            payBonus(world, "streak", def.streakBonus(), cell);
        }
    }

    private static void ageStreak(World world) {
        Prizes prizes = world.prizes;
        if (prizes.streak > 0 && ++prizes.sinceCherry > world.setup.streakGap) {
            prizes.streak = 0;
            prizes.sinceCherry = 0;
        }
    }
}
