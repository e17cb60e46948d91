package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.rule.ArrayVariable;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.CellVariable;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.Hit;
import dev.subsoil.dig.rule.MoveQuestion;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleException;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSettings;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.SavedRule;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.DeathCause;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Installs the rules that a config names. */
public final class Installer implements RuleSetup {
    private static final int LARGEST_RADIUS = 16;

    private final Setup setup;
    /** What this call declares. For a round, it is only compared with {@link #usual}. */
    private final InstalledRule rule;
    /** The rule under the config's own settings, whose handles serve in every round. */
    private final InstalledRule usual;

    private final RuleHooks hooks;
    private final SettingsReader settings;
    private final Problems problems;
    private boolean finished;

    private Installer(
            Setup setup, InstalledRule rule, InstalledRule usual, SettingsReader settings, Problems problems) {
        this.setup = setup;
        this.rule = rule;
        this.usual = usual;
        this.hooks = rule.hooks;
        this.settings = settings;
        this.problems = problems;
    }

    /** Returns them in the order of their ids. A rule that the config does not name is passed over. */
    public static List<InstalledRule> installAll(Setup setup, List<? extends DigRule> supplied, Problems problems) {
        List<InstalledRule> installed = new ArrayList<>();
        for (String id : new TreeSet<>(setup.config.extensions().keySet())) {
            DigRule rule = find(id, supplied, problems);
            if (rule != null) {
                installed.add(installWithRounds(setup, rule, problems));
            }
        }
        return installed;
    }

    private static InstalledRule installWithRounds(Setup setup, DigRule source, Problems problems) {
        InstalledRule usual = new InstalledRule(setup.slots, source.id(), source.version());
        int known = problems.list().size();
        new Installer(
                        setup,
                        usual,
                        usual,
                        new SettingsReader(setup.config, usual.id, SettingsReader.NO_ROUND, problems),
                        problems)
                .install(source);
        usual.takeSlots(setup);
        boolean sound = problems.list().size() == known; // Or each round would repeat the config's mistakes.
        for (int layout = 0; sound && layout < setup.config.rounds().size(); layout++) {
            if (setup.config.rounds().get(layout).extensions().containsKey(usual.id)) {
                installForRound(setup, source, usual, layout, problems);
            }
        }
        return usual;
    }

    private static void installForRound(
            Setup setup, DigRule source, InstalledRule usual, int layout, Problems problems) {
        InstalledRule own = usual.blank();
        new Installer(setup, own, usual, new SettingsReader(setup.config, usual.id, layout, problems), problems)
                .install(source);
        if (!own.manifest().equals(usual.manifest())) {
            problems.add(
                    "rounds[" + layout + "]." + path(usual.id),
                    "with these settings the rule declares " + own.manifest().declarations()
                            + ", but with the config's " + usual.manifest().declarations()
                            + "; a round cannot change that");
            return;
        }
        usual.setHooks(layout, own.hooks);
        usual.variables.forEach((name, variable) ->
                variable.setFirst(setup.slots, layout, Objects.requireNonNull(own.variables.get(name))));
    }

    private static @Nullable DigRule find(String id, List<? extends DigRule> supplied, Problems problems) {
        DigRule found = null;
        Set<String> ids = new TreeSet<>();
        for (DigRule rule : supplied) {
            if (!ids.add(rule.id()) && rule.id().equals(id)) {
                problems.add(path(id), "two rules with the id " + Words.quote(id) + " were supplied; supply one");
            }
            found = rule.id().equals(id) ? rule : found;
        }
        if (found == null && ids.isEmpty()) {
            problems.add(path(id), "the rule " + Words.quote(id) + " was not supplied; pass it when the game is made");
        } else if (found == null) {
            problems.add(path(id), Words.unknown(id, "a rule that was supplied", ids));
        }
        return found;
    }

    private static String path(String id) {
        return "extensions." + id;
    }

    private void install(DigRule source) {
        try {
            if (rule.version < 1) {
                throw new IllegalArgumentException("version: " + rule.version + " is too small; it must be 1 or more");
            }
            source.install(this);
        } catch (RuntimeException e) {
            problems.throwIfAny(); // A bad setting is the likelier cause.
            throw new RuleException(rule.id, "could not be installed: " + Session.describe(e), e);
        }
        finished = true;
        settings.refuseUnreadKeys();
    }

    @Override
    public RuleSettings settings() {
        requireOpen(settings);
        return settings;
    }

    @Override
    public Variable variable(String name, Scope scope, long first) {
        return variable(name, scope, first, false);
    }

    /** In a game of one it is a plain variable, so a rule that learns of seats still opens its old saves. */
    @Override
    public Variable seatVariable(String name, Scope scope, long first) {
        if (scope == Scope.ENEMY) {
            throw new IllegalArgumentException("scope: a seat's variable lasts for a GAME, a ROUND or a LIFE");
        }
        return variable(name, scope, first, setup.severalSeats);
    }

    private Variable variable(String name, Scope scope, long first, boolean ofSeats) {
        RuleVariable variable = new RuleVariable(rule, name, requireOpen(scope), first, ofSeats);
        declare("variable", rule.variables, name, variable);
        if (rule.variables.values().stream()
                        .filter(each -> each.scope() == Scope.ENEMY)
                        .count()
                > RuleManifest.MOST_ENEMY_VARIABLES) {
            throw new IllegalArgumentException(
                    "variable: a rule can have up to " + RuleManifest.MOST_ENEMY_VARIABLES + " for each enemy");
        }
        return usual.variables.getOrDefault(name, variable);
    }

    @Override
    public ArrayVariable array(String name, Scope scope, int length) {
        return store("array", name, new Store(Store.Form.ARRAY, requireOpen(scope), length));
    }

    @Override
    public CellVariable cellVariable(String name, Scope scope) {
        return store("cellVariable", name, new Store(Store.Form.CELLS, requireOpen(scope), 0));
    }

    @Override
    public BodyKind bodyKind(String name, Scope scope, double radius, BiConsumer<RuleGame, Hit> onHit) {
        RuleStore kind = store("bodyKind", name, new Store(Store.Form.BODIES, requireOpen(scope), 0));
        int reach = Units.distance(Arguments.inRange("radius", radius, 0, LARGEST_RADIUS));
        hooks.contacts.put(name, new RuleHooks.Contact(reach, requireOpen(onHit)));
        return kind;
    }

    private RuleStore store(String what, String name, Store declared) {
        RuleStore store = new RuleStore(rule, name, declared);
        declare(what, rule.stores, name, store);
        Optional<String> fault = declared.fault().isPresent()
                ? declared.fault()
                : Store.excess(rule.manifest().stores().values());
        if (fault.isPresent()) {
            throw new IllegalArgumentException(what + " " + Words.quote(name) + ": " + fault.get());
        }
        return usual.stores.getOrDefault(name, store);
    }

    @Override
    public void weapon(String name, WeaponDef weapon) {
        declare("weapon", rule.weapons, name, weapon);
    }

    @Override
    public void onRoundStart(Consumer<RuleGame> hook) {
        hooks.onRoundStart.add(requireOpen(hook));
    }

    @Override
    public void onLifeStart(Consumer<RuleGame> hook) {
        hooks.onLifeStart.add(requireOpen(hook));
    }

    @Override
    public void onUpgrade(BiConsumer<RuleGame, SavedRule> hook) {
        hooks.onUpgrade.add(requireOpen(hook));
    }

    @Override
    public void beforeMoves(Consumer<RuleGame> hook) {
        hooks.beforeMoves.add(requireOpen(hook));
    }

    @Override
    public void afterMoves(Consumer<RuleGame> hook) {
        hooks.afterMoves.add(requireOpen(hook));
    }

    @Override
    public void onEvent(BiConsumer<RuleGame, DigEvent> hook) {
        hooks.onEvent.add(requireOpen(hook));
    }

    @Override
    public void onCommand(String name, ObjLongConsumer<RuleGame> hook) {
        declare("command", hooks.commands, name, hook);
    }

    @Override
    public void beforeDeath(BiFunction<RuleGame, DeathCause, Decision> question) {
        hooks.beforeDeath.add(requireOpen(question));
    }

    @Override
    public void beforeHit(BiFunction<RuleGame, RuleEnemy, Decision> question) {
        hooks.beforeHit.add(requireOpen(question));
    }

    @Override
    public void beforeTake(BiFunction<RuleGame, Item, Decision> question) {
        hooks.beforeTake.add(requireOpen(question));
    }

    @Override
    public void beforePush(MoveQuestion question) {
        hooks.beforePush.add(aboutAMove(question));
    }

    @Override
    public void beforeDig(MoveQuestion question) {
        hooks.beforeDig.add(aboutAMove(question));
    }

    private BiFunction<RuleGame, Session.Move, Decision> aboutAMove(MoveQuestion question) {
        requireOpen(question);
        return (game, move) -> question.ask(game, move.col, move.row, move.way);
    }

    @Override
    public void beforeClear(BiFunction<RuleGame, ClearCondition, Decision> question) {
        hooks.beforeClear.add(requireOpen(question));
    }

    @Override
    public void beforeNextRound(Function<RuleGame, Decision> question) {
        requireOpen(question);
        hooks.beforeNextRound.add((game, status) -> question.apply(game));
    }

    @Override
    public void steer(String enemyKind, BiFunction<RuleGame, RuleEnemy, @Nullable Direction> question) {
        if (hooks.steering.put(enemyKind, requireOpen(question)) != null) {
            throw new IllegalArgumentException("enemyKind: " + Words.quote(enemyKind) + " is steered twice");
        } else if (!setup.kindNames.contains(enemyKind) && problems.isEmpty()) {
            problems.add(
                    path(rule.id),
                    "the rule steers a kind that the config lacks: "
                            + Words.unknown(enemyKind, "a kind of enemy", setup.kindNames));
        }
    }

    private <T> void declare(String what, Map<String, T> declared, String name, T value) {
        if (declared.put(Names.require(what, name), requireOpen(value)) != null) {
            throw new IllegalArgumentException(what + ": " + Words.quote(name) + " is declared twice");
        } else if (declared.size() > RuleManifest.MOST_DECLARATIONS) {
            throw new IllegalArgumentException(what + ": a rule can have up to " + RuleManifest.MOST_DECLARATIONS);
        }
    }

    private <T> T requireOpen(T value) {
        if (finished) {
            throw new IllegalStateException(
                    "the setup can be used only during install, so read settings and declare variables there");
        }
        return Objects.requireNonNull(value);
    }
}
