package dev.subsoil.dig.internal.feature.cherries;

import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.SeatState;
import dev.subsoil.dig.state.StreakState;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The items that score, and the streaks that they make. */
public final class Cherries implements Feature.OfPlayers {
    private final @Nullable CherryDef def;
    private final int gapSteps;
    private final Slot total;
    private final Slot left;
    private final PlayerSlot streak;

    /** The index of the last item of the streak. */
    private final PlayerSlot lastItem;

    private final PlayerSlot sinceLast;

    public Cherries(Setup setup) {
        def = setup.config.cherries().orElse(null);
        gapSteps = def == null ? 0 : Units.steps(def.gapSeconds());
        total = setup.slots.of(Slots.Span.ROUND);
        left = setup.slots.of(Slots.Span.ROUND);
        streak = setup.slots.ofPlayer(Slots.Span.LIFE);
        lastItem = setup.slots.ofPlayer(Slots.Span.ROUND);
        sinceLast = setup.slots.ofPlayer(Slots.Span.LIFE);
    }

    /** Counts the round's own cherries, and those of them that are left. */
    @Override
    public void layOut(World world) {
        int all = 0;
        int untaken = 0;
        for (int i = 0; def != null && i < world.items.listed.size(); i++) {
            if (isCherry(world.items.listed.get(i))) {
                all++;
                untaken += world.items.taken.get(i) ? 0 : 1;
            }
        }
        total.set(world, all);
        left.set(world, untaken);
        world.setAchieved(ClearCondition.CHERRIES, all > 0 && untaken == 0);
    }

    public void countGone(World world, Item item, int index) {
        if (index != Items.NONE && isCherry(item) && left.add(world, -1) == 0) {
            world.setAchieved(ClearCondition.CHERRIES, true);
        }
    }

    /** Returns whether the item is a cherry, and so has been paid for. One that a rule placed is in no streak. */
    public boolean pay(World world, Player player, Item item, int index) {
        if (def == null || !isCherry(item)) {
            return false;
        } else if (index == Items.NONE) {
            Pickups.payBonus(world, player, item.kind(), def.score(), item.at());
            return true;
        }
        boolean sameGroup = item.group().equals(lastItem(world, player).group());
        streak.set(world, player, sameGroup ? streak.get(world, player) + 1 : 1);
        lastItem.set(world, player, index);
        sinceLast.set(world, player, 0);
        world.emit(new DigEvent.Cherry(
                world.step,
                def.score(),
                streak.get(world, player),
                item.at().x(),
                item.at().y(),
                player.namedSeat));
        if (streak.get(world, player) >= def.streak()) {
            streak.set(world, player, 0);
            Pickups.payBonus(world, player, "streak", def.streakBonus(), item.at());
        }
        return true;
    }

    public void ageStreak(World world, Player player) {
        if (def != null && streak.isSet(world, player) && sinceLast.add(world, player, 1) > gapSteps) {
            streak.set(world, player, 0);
            sinceLast.set(world, player, 0);
        }
    }

    public void visit(World world, Player player, StateVisitor io) {
        io.enter("streak");
        streak.visit(world, player, io, "count", 0, total.get(world));
        lastItem.visit(world, player, io, "lastItem", 0, Math.max(0, world.items.listed.size() - 1));
        io.derived("group", io.showsText() ? group(world, player).orElse("") : "");
        sinceLast.visitSeconds(world, player, io, "since");
        io.leave();
    }

    @Override
    public void show(World world, Player player, SeatState.Builder state) {
        state.streak(StreakState.builder()
                .count(streak.get(world, player))
                .group(group(world, player))
                .since(sinceLast.seconds(world, player))
                .build());
    }

    private Optional<String> group(World world, Player player) {
        return streak.isSet(world, player) ? lastItem(world, player).group() : Optional.empty();
    }

    private Item lastItem(World world, Player player) {
        return world.items.listed.get(lastItem.get(world, player));
    }

    private boolean isCherry(Item item) {
        return def != null && def.kind().equals(item.kind());
    }
}
