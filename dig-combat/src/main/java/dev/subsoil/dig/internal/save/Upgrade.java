package dev.subsoil.dig.internal.save;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Lifecycle;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.engine.Step;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.RoundLayout;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A world that has been carried into another config.
 *
 * @param world the new world
 * @param misfit why its round had to start again, or null if the very moment was kept
 * @param dropped what the player had and the new config has no place for
 */
public record Upgrade(World world, @Nullable String misfit, List<String> dropped) {
    /** The time that a player needs to take in what has changed. */
    private static final int GRACE_STEPS = Units.SECOND;

    /** The old features show what would have happened with no upgrade, so their rules should have code if it can be had. */
    public static Upgrade of(Features oldFeatures, World old, Features features) {
        Level level = RoundFinder.find(old, features.setup);
        World carried = features.emptyWorld(level);
        List<String> dropped = new ArrayList<>();
        String misfit = obstacle(oldFeatures, old, features, level);
        if (misfit == null) {
            misfit = StateCarrier.carry(oldFeatures, old, features, carried, dropped);
        }
        if (misfit != null) {
            return restart(oldFeatures, old, features, level, misfit);
        }
        inherit(oldFeatures, old, features, carried, dropped);
        features.host.takeTables(carried, oldFeatures.host, old);
        if (features.host.tellOfUpgrade(carried, oldFeatures.host, old, dropped)) {
            Step.finish(features, carried);
        }
        int safeSteps = safeSteps(features, carried);
        if (safeSteps < GRACE_STEPS && safeSteps < safeSteps(oldFeatures, old)) {
            Upgrade fresh = restart(oldFeatures, old, features, level, "the changes would cost a life at once");
            if (safeSteps < safeSteps(features, fresh.world)) {
                return fresh;
            }
        }
        return new Upgrade(carried, null, dropped);
    }

    private static @Nullable String obstacle(Features oldFeatures, World old, Features features, Level level) {
        if (features.setup.seats != old.setup.seats
                || features.setup.weaponsHitPlayers != old.setup.weaponsHitPlayers) {
            return "the game has other seats";
        }
        String misfit = differenceOf(old.level.layout, level.layout);
        if (misfit == null && changesWhatIsTaken(old, features.setup.config)) {
            return "an object is no longer taken as the same item";
        }
        if (misfit == null && !features.hitPoints.isUsed() && oldFeatures.hitPoints.isAnyWounded(old)) {
            return "an enemy has lost more hit points than it now has";
        }
        for (int i = 0; misfit == null && i < features.host.manifests.size(); i++) {
            misfit = features.host
                    .manifests
                    .get(i)
                    .obstacleToJoining(oldFeatures.host.manifests)
                    .orElse(null);
        }
        return misfit;
    }

    /** Those that have been taken would not count, and a player may be standing inside one. */
    private static boolean changesWhatIsTaken(World old, DigCombatConfig config) {
        Set<String> inRound = new HashSet<>();
        old.level.layout.def.objects().forEach(object -> inRound.add(object.kind()));
        for (int i = 0; i < old.objects.size(); i++) {
            inRound.add(old.setup.objectKindNames.get(old.objects.get(i).kind));
        }
        return old.config.objectKinds().entrySet().stream().anyMatch(was -> {
            DigObjectKind is = config.objectKinds().get(was.getKey());
            Optional<String> item = was.getValue().item();
            return is != null && inRound.contains(was.getKey()) && item.isPresent() && !item.equals(is.item());
        });
    }

    /** Walls may differ, since they can be changed round whoever is in the field. What was placed in it may not. */
    private static @Nullable String differenceOf(RoundLayout before, RoundLayout after) {
        Grid was = before.bareEarth.grid;
        Grid is = after.bareEarth.grid;
        if (was.cols != is.cols || was.rows != is.rows || was.grain != is.grain || was.margin != is.margin) {
            return "the field has another size or grain";
        } else if (!before.enemies.equals(after.enemies) || !before.def.nest().equals(after.def.nest())) {
            return "the round has other enemies";
        } else if (!before.def.objects().equals(after.def.objects())) {
            return "the round has other objects";
        } else if (!before.def.items().equals(after.def.items())
                || !before.def.gates().containsAll(after.def.gates())) {
            return "the round has other items or gates";
        }
        return before.starts.equals(after.starts) && before.walkIn.equals(after.walkIn)
                ? null
                : "the player starts elsewhere";
    }

    /** A round that had been won or lost is laid out anew but stays so, and no rule hears of a start. */
    private static Upgrade restart(Features oldFeatures, World old, Features features, Level level, String misfit) {
        World world = features.emptyWorld(level);
        world.step = old.step;
        world.serial = old.serial;
        Lives.refill(world);
        for (int seat = 0; seat < Math.min(world.players.length, old.players.length); seat++) {
            world.players[seat].previousMove = old.players[seat].previousMove;
            world.players[seat].previousFire = old.players[seat].previousFire;
            world.players[seat].seated = old.players[seat].seated;
        }
        world.rng.setTo(old.rng);
        takeWinnings(world, old);
        List<String> dropped = new ArrayList<>();
        fitSeats(world, old, dropped);
        inherit(oldFeatures, old, features, world, dropped);
        Lifecycle.layOutRound(world, level);
        boolean ended = Lifecycle.endLike(world, old);
        if (ended) {
            features.host.takeVariables(world, oldFeatures.host, old);
        }
        boolean told = features.host.tellOfUpgrade(world, oldFeatures.host, old, dropped);
        if (!ended) {
            startWithoutPay(oldFeatures, features, world);
        } else if (told) {
            Step.finish(features, world);
        }
        return new Upgrade(world, misfit, dropped);
    }

    /** A game that could go on still can, though the seats that had the lives may be gone. */
    private static void fitSeats(World world, World old, List<String> dropped) {
        for (int seat = world.players.length; seat < old.players.length; seat++) {
            dropped.add("seat " + seat + ", with " + old.players[seat].score + " points");
        }
        for (Player player : world.players) {
            if (Lives.canGoOn(old) && !Lives.canGoOn(world)) {
                player.seated = true;
                player.lives = Math.max(1, player.lives);
            }
        }
    }

    /** Rules set the round up again, but what they give or take at a round's start, the player has had already. */
    private static void startWithoutPay(Features oldFeatures, Features features, World world) {
        Step.settleScore(features, world);
        World before = world.copy();
        List<DigEvent> events = new ArrayList<>(world.events.drain());
        Lifecycle.announceRound(world);
        Step.finish(features, world);
        takeWinnings(world, before);
        world.popups.clear();
        features.extraLives.inherit(world, before, features.all);
        features.host.putBackGameVariables(world, before, oldFeatures.host);
        for (DigEvent event : world.events.drain()) {
            if (event.points() == 0 && !(event instanceof DigEvent.ExtraLife)) {
                events.add(event);
            }
        }
        world.events.putBack(events);
    }

    private static void takeWinnings(World world, World from) {
        for (int seat = 0; seat < Math.min(world.players.length, from.players.length); seat++) {
            Player player = world.players[seat];
            player.score = from.players[seat].score;
            player.peakScore = world.setup.hasRules ? from.players[seat].peakScore : player.score;
            player.lives = from.players[seat].lives;
        }
    }

    private static void inherit(Features oldFeatures, World old, Features features, World world, List<String> dropped) {
        for (Feature feature : features.all) {
            feature.inherit(world, old, oldFeatures.all);
            feature.listLosses(world, old, oldFeatures.all, dropped);
        }
    }

    /** Returns how many steps of the grace pass before a player who stands still loses a life. */
    private static int safeSteps(Features features, World world) {
        World trial = new World(features.setup, features.hooks, world);
        for (int steps = 0; steps < GRACE_STEPS; steps++) {
            Step.run(features, trial);
            if (features.host.calls.endStep(trial) != null) {
                break; // A rule that fails is for the game to report.
            } else if (trial.events.drain().stream().anyMatch(DigEvent.Death.class::isInstance)) {
                return steps;
            }
        }
        return GRACE_STEPS;
    }
}
