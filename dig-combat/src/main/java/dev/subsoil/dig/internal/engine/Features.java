package dev.subsoil.dig.internal.engine;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.json.TextCache;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.config.keys.FeatureKeys;
import dev.subsoil.dig.internal.feature.ball.Ball;
import dev.subsoil.dig.internal.feature.cherries.Cherries;
import dev.subsoil.dig.internal.feature.continues.Continues;
import dev.subsoil.dig.internal.feature.diamond.Diamond;
import dev.subsoil.dig.internal.feature.digscore.DigScore;
import dev.subsoil.dig.internal.feature.escape.Escape;
import dev.subsoil.dig.internal.feature.extralives.ExtraLives;
import dev.subsoil.dig.internal.feature.fire.Fire;
import dev.subsoil.dig.internal.feature.ghosts.Ghosts;
import dev.subsoil.dig.internal.feature.harpoon.Harpoon;
import dev.subsoil.dig.internal.feature.harpoon.Inflation;
import dev.subsoil.dig.internal.feature.hitpoints.HitPoints;
import dev.subsoil.dig.internal.feature.host.HostRules;
import dev.subsoil.dig.internal.feature.host.InstalledRule;
import dev.subsoil.dig.internal.feature.host.Installer;
import dev.subsoil.dig.internal.feature.host.RuleManifest;
import dev.subsoil.dig.internal.feature.items.ItemKinds;
import dev.subsoil.dig.internal.feature.nest.Nest;
import dev.subsoil.dig.internal.feature.speedup.SpeedUp;
import dev.subsoil.dig.internal.feature.timelimit.TimeLimit;
import dev.subsoil.dig.internal.feature.transforms.Transforms;
import dev.subsoil.dig.internal.feature.vegetable.Vegetable;
import dev.subsoil.dig.internal.feature.versus.Versus;
import dev.subsoil.dig.internal.feature.word.Word;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Hooks;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.DigRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The features of one config. Every copy of a game shares them. One that the config does not use does nothing. */
public final class Features {
    public final Setup setup;
    public final Inflation inflation;
    public final Harpoon harpoon;
    public final Ball ball;
    public final Versus versus;
    public final Fire fire;
    public final Ghosts ghosts;
    public final Transforms transforms;
    public final HitPoints hitPoints;
    public final Escape escape;
    public final SpeedUp speedUp;
    public final Cherries cherries;
    public final ItemKinds itemKinds;
    public final Vegetable vegetable;
    public final Nest nest;
    public final Diamond diamond;
    public final Word word;
    public final DigScore digScore;
    public final ExtraLives extraLives;
    public final TimeLimit timeLimit;
    public final Continues continues;
    public final HostRules host;

    /** In the order in which their items are listed. */
    public final List<Feature> all = new ArrayList<>();

    public final List<Feature.OfPlayers> ofPlayers = new ArrayList<>();
    public final List<Feature.OfEnemies> ofEnemies = new ArrayList<>();
    public final List<Feature.Prize> prizes = new ArrayList<>();
    public final List<Feature.Observed> observed = new ArrayList<>();
    public final Hooks hooks = new Wiring(this);

    /** The config as saves hold it, once one has been written. */
    public final TextCache configJson = new TextCache();

    /** The names of all commands that the game takes. */
    public final Set<String> commands = new TreeSet<>(List.of(Step.CONTINUE, Step.GIVE_UP));

    private Features(Setup setup, List<InstalledRule> rules) {
        this.setup = setup;
        inflation = add(new Inflation(setup));
        harpoon = add(new Harpoon(setup, inflation));
        ball = add(new Ball(setup));
        versus = add(new Versus(setup));
        fire = add(new Fire(setup));
        ghosts = add(new Ghosts(setup));
        transforms = add(new Transforms(setup));
        hitPoints = add(new HitPoints(setup));
        escape = add(new Escape(setup));
        speedUp = add(new SpeedUp(setup));
        cherries = add(new Cherries(setup));
        itemKinds = add(new ItemKinds(setup));
        vegetable = add(new Vegetable(setup));
        nest = add(new Nest(setup));
        diamond = add(new Diamond(setup));
        word = add(new Word(setup));
        digScore = add(new DigScore(setup));
        extraLives = add(new ExtraLives(setup));
        timeLimit = add(new TimeLimit(setup));
        continues = add(new Continues(setup));
        host = add(new HostRules(setup, rules));
        commands.addAll(host.commands);
        if (setup.severalSeats) {
            commands.addAll(List.of(Step.DROP_IN, Step.DROP_OUT));
        }
    }

    /** Installs the rules that a valid config names. The features are fit to play only if no problem was reported. */
    public static Features of(DigCombatConfig config, List<? extends DigRule> rules, Problems problems) {
        Setup setup = new Setup(config);
        Features features = new Features(setup, Installer.installAll(setup, rules, problems));
        for (RuleManifest rule : features.host.manifests) {
            for (Map.Entry<String, WeaponDef> weapon : rule.weapons().entrySet()) {
                FeatureKeys.weapon()
                        .check(
                                weapon.getValue(),
                                Place.root(problems)
                                        .key("extensions")
                                        .key(rule.id())
                                        .key(weapon.getKey()));
            }
        }
        return features;
    }

    /** Returns features that can read and show a save, but whose rules have no code and so cannot play it. */
    public static Features inert(DigCombatConfig config, List<RuleManifest> manifests) {
        Setup setup = new Setup(config);
        List<InstalledRule> rules = new ArrayList<>();
        for (RuleManifest manifest : manifests) {
            rules.add(InstalledRule.inert(setup, manifest));
        }
        return new Features(setup, rules);
    }

    private <F extends Feature> F add(F feature) {
        all.add(feature);
        if (feature instanceof Feature.OfPlayers each) {
            ofPlayers.add(each);
        }
        if (feature instanceof Feature.OfEnemies each) {
            ofEnemies.add(each);
        }
        if (feature instanceof Feature.Prize prize) {
            prizes.add(prize);
        }
        if (feature instanceof Feature.Observed seen) {
            observed.add(seen);
        }
        return feature;
    }

    /** Returns a round's bare earth, with nobody in it, for a save to be read into. */
    public World emptyWorld(Level level) {
        World world = new World(setup, hooks, setup.config, level);
        hooks.roundLaidOut(world);
        return world;
    }
}
