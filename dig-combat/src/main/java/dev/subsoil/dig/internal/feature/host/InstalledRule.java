package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.EnemySlot;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.SeatState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one rule declared and registered. Nothing changes it once its game has been made. */
public final class InstalledRule {
    private static final int FULL_SPEED = 1000;

    final String id;
    final int version;
    final SortedMap<String, RuleVariable> variables = new TreeMap<>();
    final SortedMap<String, WeaponDef> weapons = new TreeMap<>();
    final SortedMap<String, RuleStore> stores = new TreeMap<>();
    /** The stores that are arrays or cell variables. */
    final List<RuleStore> tables = new ArrayList<>();

    @Nullable
    RuleBodies bodies;
    /** Those for the config's own settings. */
    final RuleHooks hooks = new RuleHooks();
    /** Those of each layout by its index, as far as the last with settings of its own. */
    private final List<RuleHooks> ofLayouts = new ArrayList<>();

    // Speed factors are kept in thousandths.
    private final PlayerSlot playerSpeed;
    private final EnemySlot enemySpeed;
    private final List<RuleVariable> ofGame = new ArrayList<>();
    private final List<RuleVariable> ofEnemies = new ArrayList<>();

    InstalledRule(Slots slots, String id, int version) {
        this(id, version, slots.ofPlayer(Slots.Span.LIFE, FULL_SPEED), slots.ofEnemy(FULL_SPEED));
    }

    private InstalledRule(String id, int version, PlayerSlot playerSpeed, EnemySlot enemySpeed) {
        this.id = id;
        this.version = version;
        this.playerSpeed = playerSpeed;
        this.enemySpeed = enemySpeed;
    }

    /** Returns this rule with nothing declared or registered. */
    InstalledRule blank() {
        return new InstalledRule(id, version, playerSpeed, enemySpeed);
    }

    /** Returns a rule with a save's variables and no hooks, for a snapshot that is only read and shown. */
    public static InstalledRule inert(Setup setup, RuleManifest manifest) {
        InstalledRule rule = new InstalledRule(setup.slots, manifest.id(), manifest.version());
        manifest.variables()
                .forEach((name, scope) -> rule.variables.put(
                        name,
                        new RuleVariable(
                                rule, name, scope, 0, manifest.ofSeats().contains(name))));
        manifest.stores().forEach((name, store) -> rule.stores.put(name, new RuleStore(rule, name, store)));
        rule.weapons.putAll(manifest.weapons());
        rule.takeSlots(setup);
        return rule;
    }

    /** In the order of their names, so that equal manifests give equal slots. */
    void takeSlots(Setup setup) {
        for (RuleVariable variable : variables.values()) {
            variable.takeSlot(setup);
            (variable.scope() == Scope.ENEMY ? ofEnemies : ofGame).add(variable);
        }
        for (RuleStore store : stores.values()) {
            if (store.declared.form() == Store.Form.BODIES) {
                bodies = bodies == null ? new RuleBodies(setup.slots) : bodies;
                bodies.addKind(store);
            } else {
                store.takeTable(setup.slots);
                tables.add(store);
            }
        }
    }

    /** Layouts must be given in the order of their indexes. */
    void setHooks(int layout, RuleHooks own) {
        ofLayouts.addAll(Collections.nCopies(layout - ofLayouts.size(), hooks));
        ofLayouts.add(own);
    }

    RuleHooks hooksIn(World world) {
        return world.level.index < ofLayouts.size() ? ofLayouts.get(world.level.index) : hooks;
    }

    List<RuleHooks> allHooks() {
        List<RuleHooks> all = new ArrayList<>(ofLayouts);
        all.add(hooks);
        return all;
    }

    RuleManifest manifest() {
        SortedMap<String, Scope> scopes = new TreeMap<>();
        SortedSet<String> ofSeats = new TreeSet<>();
        for (RuleVariable variable : variables.values()) {
            scopes.put(variable.name(), variable.scope());
            if (variable.ofSeats) {
                ofSeats.add(variable.name());
            }
        }
        SortedMap<String, Store> declared = new TreeMap<>();
        stores.forEach((name, store) -> declared.put(name, store.declared));
        return new RuleManifest(id, version, scopes, ofSeats, declared, weapons);
    }

    void setPlayerSpeed(World world, Player player, double factor) {
        playerSpeed.set(world, player, (int) Math.round(factor * FULL_SPEED));
    }

    void setSpeed(World world, Enemy enemy, double factor) {
        enemySpeed.set(world, enemy, (int) Math.round(factor * FULL_SPEED));
    }

    int playerSpeed(World world, Player player, int speed) {
        return scale(speed, playerSpeed.get(world, player));
    }

    int enemySpeed(World world, Enemy enemy, int speed) {
        return scale(speed, enemySpeed.get(world, enemy));
    }

    private static int scale(int speed, int thousandths) {
        return thousandths == FULL_SPEED ? speed : Units.scaleSpeed(speed, (double) thousandths / FULL_SPEED);
    }

    /** The variables that all seats share are visited with those of seat 0. */
    void visit(World world, Player player, StateVisitor io) {
        io.enter(id);
        playerSpeed.set(world, player, visitSpeed(io, "playerSpeed", playerSpeed.get(world, player)));
        io.enter("variables");
        for (int i = 0; i < ofGame.size(); i++) {
            RuleVariable variable = ofGame.get(i);
            if (player.seat == 0 || variable.ofSeats) {
                variable.slot(player.seat).visit(world, io, variable.name(), Long.MIN_VALUE, Long.MAX_VALUE);
            }
        }
        io.leave();
        if (player.seat == 0) {
            visitStores(world, io);
        }
        io.leave();
    }

    private void visitStores(World world, StateVisitor io) {
        if (!tables.isEmpty()) {
            io.enter("tables");
            for (int i = 0; i < tables.size(); i++) {
                RuleStore store = tables.get(i);
                long[] values = store.table().values(world);
                io.table(store.name, values, store.isArray() ? values.length : world.grid().cols);
            }
            io.leave();
        }
        if (bodies != null) {
            bodies.visit(world, io);
        }
    }

    void visit(World world, Enemy enemy, StateVisitor io) {
        io.enter(id);
        enemySpeed.set(world, enemy, visitSpeed(io, "speed", enemySpeed.get(world, enemy)));
        io.enter("variables");
        for (int i = 0; i < ofEnemies.size(); i++) {
            ofEnemies
                    .get(i)
                    .enemySlot()
                    .visit(world, enemy, io, ofEnemies.get(i).name(), Long.MIN_VALUE, Long.MAX_VALUE);
        }
        io.leave();
        io.leave();
    }

    private static int visitSpeed(StateVisitor io, String key, int thousandths) {
        return (int) io.number(key, thousandths, FULL_SPEED / 100, FULL_SPEED * 10, FULL_SPEED);
    }

    /** Returns the variable with a name, unless it is one of each enemy. */
    @Nullable
    RuleVariable variableOfGame(String name) {
        RuleVariable variable = variables.get(name);
        return variable == null || variable.scope() == Scope.ENEMY ? null : variable;
    }

    /** Gives the chosen variables the values of their namesakes in another world. */
    void take(World world, InstalledRule before, World old, Predicate<RuleVariable> chosen) {
        for (RuleVariable variable : ofGame) {
            RuleVariable earlier = before.variableOfGame(variable.name());
            if (earlier != null && chosen.test(variable)) {
                int seats = variable.ofSeats ? Math.min(world.players.length, old.players.length) : 1;
                for (int seat = 0; seat < seats; seat++) {
                    variable.slot(seat).set(world, earlier.slot(seat).get(old));
                }
            }
        }
    }

    /** Returns the table that holds what another version's did: one of the same name and form, that lasts as long. */
    @Nullable
    RuleStore heirOf(RuleStore earlier) {
        RuleStore heir = stores.get(earlier.name);
        return heir != null
                        && heir.declared.form() == earlier.declared.form()
                        && (heir.declared.scope() == earlier.declared.scope() || heir.declared.scope() == Scope.GAME)
                ? heir
                : null;
    }

    void takeTables(World world, InstalledRule before, World old, Predicate<RuleStore> chosen) {
        for (RuleStore earlier : before.tables) {
            RuleStore heir = heirOf(earlier);
            if (heir != null && chosen.test(heir)) {
                heir.take(world, earlier, old);
            }
        }
    }

    void show(World world, DigState.Builder state) {
        for (RuleVariable variable : ofGame) {
            state.putVariables(variable.fullName, variable.slot(0).get(world));
        }
    }

    void show(World world, Player player, SeatState.Builder state) {
        for (RuleVariable variable : ofGame) {
            state.putVariables(variable.fullName, variable.slot(player.seat).get(world));
        }
    }

    void show(World world, Enemy enemy, EnemyState.Builder state) {
        for (RuleVariable variable : ofEnemies) {
            state.putVariables(variable.fullName, variable.enemySlot().get(world, enemy));
        }
    }
}
