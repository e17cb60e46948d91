package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The state that a host's rules add to a game: their variables, their speed factors, their weapon and their items. */
public final class HostRules implements Feature {
    static final String PLACED_PREFIX = "placed-";

    public final HostCalls calls;
    public final List<RuleManifest> manifests = new ArrayList<>();
    public final Set<String> commands = new TreeSet<>();
    private final InstalledRule[] rules;

    /** The config's own comes first, with no name. */
    private final List<String> weaponNames = new ArrayList<>(List.of(""));

    private final List<@Nullable WeaponDef> weapons = new ArrayList<>();
    private final Slot weapon;

    /** A rule has taken the present life, which ends when touches next count. */
    private final Slot doomed;

    public HostRules(Setup setup, List<InstalledRule> installed) {
        rules = installed.toArray(new InstalledRule[0]);
        weapons.add(setup.config.weapon().orElse(null));
        for (InstalledRule rule : rules) {
            manifests.add(rule.manifest());
            commands.addAll(rule.commands.keySet());
            for (Map.Entry<String, WeaponDef> declared : rule.weapons.entrySet()) {
                weaponNames.add(rule.id + "." + declared.getKey());
                weapons.add(declared.getValue());
            }
        }
        weapon = setup.slots.of(Slots.Span.GAME);
        doomed = setup.slots.of(Slots.Span.LIFE);
        calls = new HostCalls(this, installed);
    }

    void equip(World world, String name) {
        int index = weaponNames.indexOf(name);
        if (index != weapon.get(world)) {
            hold(world, index);
            world.hooks.weaponSwapped(world);
        }
    }

    private void hold(World world, int index) {
        weapon.set(world, index);
        world.weapon = weapons.get(index);
    }

    void doom(World world) {
        doomed.set(world, true);
    }

    public void takeLifeIfDue(World world) {
        if (rules.length > 0 && doomed.isSet(world)) {
            doomed.set(world, false);
            Lives.threaten(world, DeathCause.RULE);
        }
    }

    public int playerSpeed(World world, int speed) {
        int scaled = speed;
        for (InstalledRule rule : rules) {
            scaled = rule.playerSpeed(world, scaled);
        }
        return scaled;
    }

    public int enemySpeed(World world, Enemy enemy, int speed) {
        int scaled = speed;
        for (InstalledRule rule : rules) {
            scaled = rule.enemySpeed(world, enemy, scaled);
        }
        return scaled;
    }

    public void visit(World world, StateVisitor io) {
        if (rules.length == 0) {
            return;
        }
        hold(world, io.name("weapon", weapon.get(world), weaponNames));
        doomed.visitFlag(world, io, "doomed");
        world.visitAchieved(io, "wonByRule", ClearCondition.RULE);
        io.enter("extensions");
        for (InstalledRule rule : rules) {
            rule.visit(world, io);
        }
        io.leave();
    }

    public void visit(World world, Enemy enemy, StateVisitor io) {
        if (rules.length > 0) {
            io.enter("extensions");
            for (InstalledRule rule : rules) {
                rule.visit(world, enemy, io);
            }
            io.leave();
        }
    }

    public void visitPlacedItems(World world, StateVisitor io) {
        if (rules.length == 0) {
            return;
        }
        List<Item> placed = world.items.placed;
        int count = io.enterList("placedItems", placed.size(), 0, Limits.PER_ROUND);
        if (io.isReading()) {
            placed = new ArrayList<>();
            world.items = world.items.withPlaced(placed);
        }
        for (int i = 0; i < count; i++) {
            Item item = i < placed.size() ? placed.get(i) : null;
            io.enterElement();
            String id = io.text("id", item == null ? "" : item.id());
            String kind = io.text("kind", item == null ? "" : item.kind());
            int cell = io.cell("at", item == null ? 0 : world.grid().cell(item.at()), world.grid());
            if (item == null) {
                io.require(world.items.at(cell) == null, "at", "already has an item");
                placed.add(Items.item(id, kind, world.grid().at(cell)));
            }
            io.leave();
        }
        io.leave();
    }

    @Override
    public void inherit(World world, World old, List<Feature> oldFeatures) {
        HostRules before = Feature.find(oldFeatures, HostRules.class);
        for (InstalledRule rule : rules) {
            for (InstalledRule earlier : before.rules) {
                if (earlier.id.equals(rule.id)) {
                    rule.inherit(world, earlier, old);
                }
            }
        }
        hold(world, Math.max(0, weaponNames.indexOf(before.weaponNames.get(before.weapon.get(old)))));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        for (InstalledRule rule : rules) {
            rule.show(world, state);
        }
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        for (InstalledRule rule : rules) {
            rule.show(world, enemy, state);
        }
    }
}
