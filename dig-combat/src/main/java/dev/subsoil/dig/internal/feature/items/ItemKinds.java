package dev.subsoil.dig.internal.feature.items;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.basics.Openings;
import dev.subsoil.dig.internal.field.Progress;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EffectState;
import dev.subsoil.dig.state.SeatState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the config's kinds of item do: points, lives, effects, keys, gates and exits. */
public final class ItemKinds implements Feature.OfPlayers {
    /** One kind, with how many of it have been taken in this round, and the steps left of its effect on each player. */
    private record Entry(
            String name, ItemKindDef def, @Nullable String key, Slot taken, PlayerSlot effectLeft) {}

    private record Effect(String item, EffectDef def, PlayerSlot left) {}

    private final Map<String, Entry> byName = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();
    private final Set<String> keys = new HashSet<>();

    public ItemKinds(Setup setup) {
        for (Map.Entry<String, ItemKindDef> kind : new TreeMap<>(setup.config.itemKinds()).entrySet()) {
            ItemKindDef def = kind.getValue();
            Entry entry = new Entry(
                    kind.getKey(),
                    def,
                    def.requires().orElse(null),
                    setup.slots.of(Slots.Span.ROUND),
                    setup.slots.ofPlayer(Slots.Span.LIFE));
            byName.put(entry.name, entry);
            entries.add(entry);
            def.effect().ifPresent(effect -> effects.add(new Effect(entry.name, effect, entry.effectLeft)));
            def.requires().ifPresent(keys::add);
        }
    }

    public boolean isUsed() {
        return !entries.isEmpty();
    }

    public boolean isUnlocked(World world, String kind) {
        Entry entry = byName.get(kind);
        return entry == null || entry.key == null || taken(world, entry.key) >= entry.def.requiresCount();
    }

    /** Returns how many of a kind have been taken in this round. */
    public int taken(World world, String kind) {
        Entry entry = byName.get(kind);
        return entry == null ? 0 : entry.taken.get(world);
    }

    public boolean hasEffect(World world, Player player, String kind) {
        Entry entry = byName.get(kind);
        return entry != null && player.alive && entry.effectLeft.isSet(world, player);
    }

    public boolean isExit(Item item) {
        Entry entry = byName.get(item.kind());
        return entry != null && entry.def.clears();
    }

    public boolean hasExits() {
        return entries.stream().anyMatch(entry -> entry.def.clears());
    }

    /** Returns whether the round may be lost without an item, so that no enemy must eat it. */
    public boolean isVital(World world, Item item) {
        Entry entry = byName.get(item.kind());
        if (entry == null) {
            return false;
        }
        List<GateSpawn> gates = world.level.layout.def.gates();
        for (int i = 0; i < gates.size(); i++) {
            if (gates.get(i).item().equals(entry.name)) {
                return true;
            }
        }
        return entry.def.clears() || keys.contains(entry.name);
    }

    public long scoreOf(Item item) {
        Entry entry = byName.get(item.kind());
        return entry == null ? 0 : entry.def.score();
    }

    public void apply(World world, Player player, Item item) {
        Entry entry = byName.get(item.kind());
        if (entry == null) {
            return;
        }
        entry.taken.countUp(world);
        for (int i = 0; i < entry.def.lives(); i++) {
            Lives.award(world, player);
        }
        entry.def.effect().ifPresent(effect -> entry.effectLeft.set(world, player, Units.steps(effect.seconds())));
        if (entry.def.clears()) {
            world.setAchieved(ClearCondition.EXIT, true);
        }
        List<Cell> gates = new ArrayList<>();
        for (GateSpawn gate : world.level.layout.def.gates()) {
            if (gate.item().equals(entry.name)) {
                gates.add(gate.at());
            }
        }
        Openings.open(world, gates);
    }

    /** It runs after the contacts and before the items, so an effect of N steps covers N whole ones. */
    public void ageEffects(World world, Player player) {
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            if (effect.left.isSet(world, player) && effect.left.add(world, player, -1) == 0) {
                world.emit(new DigEvent.EffectEnd(world.step, effect.item, player.namedSeat));
            }
        }
    }

    public int playerSpeed(World world, Player player, int speed) {
        int scaled = speed;
        for (int i = 0; i < effects.size(); i++) {
            if (effects.get(i).left.isSet(world, player)) {
                scaled = Units.scaleSpeed(scaled, effects.get(i).def.speed());
            }
        }
        return scaled;
    }

    public boolean shieldsFrom(World world, Player player, DeathCause cause) {
        for (int i = 0; i < effects.size(); i++) {
            if (effects.get(i).def.shield() && effects.get(i).left.isSet(world, player)) {
                return cause == DeathCause.ENEMY || cause == DeathCause.FIRE || cause == DeathCause.PLAYER;
            }
        }
        return false;
    }

    public void visit(World world, StateVisitor io) {
        if (!isUsed()) {
            return;
        }
        world.visitAchieved(io, "exitTaken", ClearCondition.EXIT);
        io.enter("itemKinds");
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            io.enter(entry.name);
            entry.taken.visit(world, io, "taken", 0, Units.LONGEST_COUNT);
            io.leave();
        }
        io.leave();
    }

    public void visitEffects(World world, Player player, StateVisitor io) {
        if (!isUsed()) {
            return;
        }
        io.enter("effects");
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            effect.left.set(world, player, (int) io.number(
                    effect.item, effect.left.get(world, player), 0, Units.steps(effect.def.seconds()), Units.SECOND));
        }
        io.leave();
    }

    @Override
    public void listLosses(World world, World old, List<Feature> oldFeatures, List<String> dropped) {
        for (Entry before : Feature.find(oldFeatures, ItemKinds.class).entries) {
            Entry now = byName.get(before.name);
            if (before.taken.isSet(old) && now == null) {
                dropped.add("the item " + before.name + ", taken " + before.taken.get(old) + " times in this round");
            } else if (Arrays.stream(old.players).anyMatch(player -> before.effectLeft.isSet(old, player))
                    && (now == null || !now.def.effect().isPresent())) {
                dropped.add("the effect of the item " + before.name);
            }
        }
    }

    @Override
    public void show(World world, DigState.Builder state) {
        for (Entry entry : entries) {
            if (entry.taken.isSet(world)) {
                state.putCollected(entry.name, entry.taken.get(world));
            }
        }
    }

    @Override
    public void show(World world, Player player, SeatState.Builder state) {
        for (Effect effect : effects) {
            if (effect.left.isSet(world, player) && player.alive) {
                state.addEffects(EffectState.builder()
                        .item(effect.item)
                        .speed(effect.def.speed())
                        .shield(effect.def.shield())
                        .timer(effect.left.seconds(world, player))
                        .progress(Progress.left(effect.left.get(world, player), Units.steps(effect.def.seconds())))
                        .build());
            }
        }
    }
}
