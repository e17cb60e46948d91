package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.FreeBodies;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.SeatState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The state that a host's rules add to a game: their variables, their bodies, their speed factors, their weapon and their items. */
public final class HostRules implements Feature.OfPlayers {
    static final String PLACED_PREFIX = "placed-";

    public final HostCalls calls;
    public final List<RuleManifest> manifests = new ArrayList<>();
    public final Set<String> commands = new TreeSet<>();
    public final RuleTables tables;
    private final InstalledRule[] rules;
    private final List<RuleBodies> bodies = new ArrayList<>();

    /** The config's own comes first, with no name. */
    private final List<String> weaponNames = new ArrayList<>(List.of(""));

    private final List<@Nullable WeaponDef> weapons = new ArrayList<>();
    private final PlayerSlot weapon;

    /** A rule has taken the present life, which ends when touches next count. */
    private final PlayerSlot doomed;

    /** The cell in which a rule has the next life begin, plus one. */
    private final PlayerSlot restart;

    public HostRules(Setup setup, List<InstalledRule> installed) {
        rules = installed.toArray(new InstalledRule[0]);
        weapons.add(setup.config.weapon().orElse(null));
        for (InstalledRule rule : rules) {
            manifests.add(rule.manifest());
            rule.allHooks().forEach(hooks -> commands.addAll(hooks.commands.keySet()));
            if (rule.bodies != null) {
                bodies.add(rule.bodies);
            }
            for (Map.Entry<String, WeaponDef> declared : rule.weapons.entrySet()) {
                weaponNames.add(rule.id + "." + declared.getKey());
                weapons.add(declared.getValue());
            }
        }
        weapon = setup.slots.ofPlayer(Slots.Span.GAME);
        doomed = setup.slots.ofPlayer(Slots.Span.LIFE);
        restart = setup.slots.ofPlayer(Slots.Span.ROUND);
        tables = new RuleTables(installed);
        calls = new HostCalls(this, installed);
    }

    void equip(World world, Player player, String name) {
        int index = weaponNames.indexOf(name);
        if (index != weapon.get(world, player)) {
            hold(world, player, index);
            world.hooks.weaponSwapped(world, player);
        }
    }

    private void hold(World world, Player player, int index) {
        weapon.set(world, player, index);
        player.weapon = weapons.get(index);
    }

    void doom(World world, Player player) {
        doomed.set(world, player, true);
    }

    void setRestart(World world, Player player, int cell) {
        restart.set(world, player, cell + 1);
    }

    public int restartCell(World world, Player player, int start) {
        return restart.isSet(world, player) ? restart.get(world, player) - 1 : start;
    }

    public void rememberPositions(World world) {
        for (int i = 0; i < bodies.size(); i++) {
            FreeBodies list = bodies.get(i).in(world);
            for (int index = 0; index < list.size(); index++) {
                list.get(index).rememberPosition();
            }
        }
    }

    void sweep(World world) {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).in(world).sweep();
        }
    }

    public void takeLifeIfDue(World world, Player player) {
        if (rules.length > 0 && doomed.isSet(world, player)) {
            doomed.set(world, player, false);
            Lives.threaten(world, player, DeathCause.RULE);
        }
    }

    public int playerSpeed(World world, Player player, int speed) {
        int scaled = speed;
        for (InstalledRule rule : rules) {
            scaled = rule.playerSpeed(world, player, scaled);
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

    /** What all seats share is visited with seat 0. */
    public void visit(World world, Player player, StateVisitor io) {
        if (rules.length == 0) {
            return;
        }
        hold(world, player, io.name("weapon", weapon.get(world, player), weaponNames));
        doomed.visitFlag(world, player, io, "doomed");
        if (io.isPresent("restartAt", restart.isSet(world, player))) {
            setRestart(world, player, io.cell("restartAt", restartCell(world, player, 0), world.grid()));
        }
        if (player.seat == 0) {
            world.visitAchieved(io, "wonByRule", ClearCondition.RULE);
        }
        io.enter("extensions");
        for (InstalledRule rule : rules) {
            rule.visit(world, player, io);
        }
        io.leave();
    }

    public void visit(World world, Enemy enemy, StateVisitor io) {
        if (rules.length > 0) {
            if (io.isPresent("heldFor", enemy.heldFor > 0)) {
                enemy.heldFor = io.seconds("heldFor", enemy.heldFor);
            }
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
        take(world, before, old, variable -> variable.scope() == Scope.GAME);
        takeTables(world, before, old, store -> store.declared.scope() == Scope.GAME);
        for (int seat = 0; seat < Math.min(world.players.length, old.players.length); seat++) {
            hold(
                    world,
                    world.players[seat],
                    Math.max(0, weaponNames.indexOf(before.heldWeapon(old, old.players[seat]))));
        }
    }

    @Override
    public void listLosses(World world, World old, List<Feature> oldFeatures, List<String> dropped) {
        for (Player player : old.players) {
            String held = Feature.find(oldFeatures, HostRules.class).heldWeapon(old, player);
            if (!weaponNames.contains(held)) {
                dropped.add("the weapon " + held);
            }
        }
    }

    /** Takes over the variables of the round and the life too. */
    public void takeVariables(World world, HostRules before, World old) {
        take(world, before, old, variable -> true);
        takeTables(world, before, old);
    }

    /** Takes over all arrays and cell variables that are still declared. */
    public void takeTables(World world, HostRules before, World old) {
        takeTables(world, before, old, store -> true);
    }

    private void takeTables(World world, HostRules before, World old, Predicate<RuleStore> chosen) {
        for (InstalledRule rule : rules) {
            InstalledRule earlier = before.find(rule.id);
            if (earlier != null) {
                rule.takeTables(world, earlier, old, chosen);
            }
        }
    }

    /** Undoes what hooks have done to the variables of the game, but for those that the save lacked and no hook had set. */
    public void putBackGameVariables(World world, World earlier, HostRules saved) {
        for (InstalledRule rule : rules) {
            InstalledRule before = saved.find(rule.id);
            rule.take(
                    world,
                    rule,
                    earlier,
                    variable -> variable.scope() == Scope.GAME
                            && before != null
                            && (before.variableOfGame(variable.name()) != null || !variable.isUntouched(earlier)));
            rule.takeTables(
                    world,
                    rule,
                    earlier,
                    store -> store.declared.scope() == Scope.GAME
                            && before != null
                            && (before.stores.containsKey(store.name) || store.holdsAny(earlier, 0)));
        }
    }

    /** Lets each rule migrate what the old world held of it, and lists the rest. Returns whether any hook ran. */
    public boolean tellOfUpgrade(World world, HostRules before, World old, List<String> dropped) {
        boolean told = false;
        for (InstalledRule earlier : before.rules) {
            InstalledRule rule = find(earlier.id);
            SavedVariables saved = new SavedVariables(earlier, old);
            if (rule == null) {
                dropped.add("the rule " + earlier.id);
            } else {
                calls.upgraded(world, rule, saved);
                told |= !rule.hooksIn(world).onUpgrade.isEmpty();
            }
            saved.listLosses(rule, world.players.length, dropped);
        }
        return told;
    }

    private void take(World world, HostRules before, World old, Predicate<RuleVariable> chosen) {
        for (InstalledRule rule : rules) {
            InstalledRule earlier = before.find(rule.id);
            if (earlier != null) {
                rule.take(world, earlier, old, chosen);
            }
        }
    }

    private @Nullable InstalledRule find(String id) {
        return Arrays.stream(rules)
                .filter(rule -> rule.id.equals(id))
                .findFirst()
                .orElse(null);
    }

    private String heldWeapon(World world, Player player) {
        return weaponNames.get(weapon.get(world, player));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        for (InstalledRule rule : rules) {
            rule.show(world, state);
        }
        if (!bodies.isEmpty()) {
            state.bodies(new ShownBodies(world, bodies));
        }
    }

    @Override
    public void show(World world, Player player, SeatState.Builder state) {
        for (InstalledRule rule : rules) {
            rule.show(world, player, state);
        }
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        for (InstalledRule rule : rules) {
            rule.show(world, enemy, state);
        }
    }
}
