package dev.subsoil.dig.internal.save;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.internal.basics.Lifecycle;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.engine.Step;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.RoundLayout;
import dev.subsoil.dig.internal.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A world that has been carried into another config.
 *
 * @param world the new world
 * @param misfit why its round had to start again, or null if the very moment was kept
 */
public record Upgrade(World world, @Nullable String misfit) {
    public static Upgrade of(Features oldFeatures, World old, Features features) {
        World world = features.emptyWorld(features.setup.config, old.level.round);
        String misfit = differenceOf(old.level.layout, world.level.layout);
        for (int i = 0; misfit == null && i < features.host.manifests.size(); i++) {
            misfit = features.host
                    .manifests
                    .get(i)
                    .obstacleToJoining(oldFeatures.host.manifests)
                    .orElse(null);
        }
        if (misfit == null) {
            Problems problems = new Problems();
            Place at = Place.root(problems);
            Worlds.fill(features, world, new StateCarrier(old, Worlds.write(oldFeatures, old), at), at);
            misfit = problems.isEmpty() ? null : problems.list().get(0).toString();
        }
        if (misfit != null) {
            return new Upgrade(restart(oldFeatures, old, features), misfit);
        }
        inherit(oldFeatures, old, features, world);
        return new Upgrade(world, null);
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
                || !before.def.gates().equals(after.def.gates())) {
            return "the round has other items or gates";
        }
        return before.start.equals(after.start) && before.walkIn.equals(after.walkIn)
                ? null
                : "the player starts elsewhere";
    }

    private static World restart(Features oldFeatures, World old, Features features) {
        World world = new World(features.setup, features.hooks, features.setup.config, old.level.round);
        world.step = old.step;
        world.serial = old.serial;
        world.score = old.score;
        world.peakScore = features.setup.hasRules ? old.peakScore : old.score;
        world.lives = Math.max(1, old.lives);
        world.previousMove = old.previousMove;
        world.previousFire = old.previousFire;
        world.rng.setTo(old.rng);
        inherit(oldFeatures, old, features, world);
        Step.start(features, world);
        Lifecycle.endLike(world, old);
        return world;
    }

    private static void inherit(Features oldFeatures, World old, Features features, World world) {
        for (Feature feature : features.all) {
            feature.inherit(world, old, oldFeatures.all);
        }
    }
}
