package dev.subsoil.dig;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Differences;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import dev.subsoil.dig.internal.config.rounds.Labels;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.DigRule;
import java.util.List;
import java.util.Optional;

/** Whether a snapshot can be played by a game, and if not, why. */
final class SnapshotFit {
    private SnapshotFit() {}

    /** Names, versions, properties and palettes never decide play, so they may differ. */
    static Optional<String> configDifference(DigCombatConfig found, DigCombatConfig expected) {
        if (found.equals(expected)) {
            return Optional.empty();
        }
        DigCombatConfig foundPlay = Labels.without(found);
        DigCombatConfig expectedPlay = Labels.without(expected);
        return foundPlay.equals(expectedPlay)
                ? Optional.empty()
                : Differences.first(new ConfigKeys(), foundPlay, expectedPlay, "config");
    }

    /** Both must be of configs that name the same rules. */
    static Optional<String> ruleDifference(Features saved, Features supplied) {
        for (int i = 0; i < supplied.host.manifests.size(); i++) {
            Optional<String> difference = supplied.host.manifests.get(i).differenceFrom(saved.host.manifests.get(i));
            if (difference.isPresent()) {
                return Optional.of(
                        "extensions." + supplied.host.manifests.get(i).id() + ": " + difference.get());
            }
        }
        return Optional.empty();
    }

    /** Returns the snapshot's features, with the code of its rules if the supplied ones are those that it was played with. */
    static Features playable(DigSnapshot snapshot, List<? extends DigRule> rules) {
        if (!snapshot.features.setup.hasRules) {
            return snapshot.features;
        }
        try {
            Problems problems = new Problems();
            Features installed = Features.of(snapshot.config(), rules, problems);
            boolean same = problems.isEmpty() && installed.host.manifests.equals(snapshot.features.host.manifests);
            return same ? installed : snapshot.features;
        } catch (SubsoilException newerRuleRefusesOldSettings) {
            return snapshot.features;
        }
    }

    /** Returns the snapshot's world under other features, whose config plays as the snapshot's does. */
    static World open(DigSnapshot snapshot, Features features, DigCombatConfig config) {
        Optional<String> difference = ruleDifference(snapshot.features, features);
        if (difference.isPresent()) {
            throw new InvalidDataException("", "the snapshot does not fit the rules: " + difference.get());
        }
        for (FrameClock.Waiting waiting : snapshot.clock.commands) {
            DigCommand command = waiting.command();
            if (!features.commands.contains(command.name())) {
                throw new InvalidDataException(
                        "latchedCommands", Words.unknown(command.name(), "a command of this game", features.commands));
            }
        }
        World world = new World(features.setup, features.hooks, snapshot.world);
        if (!config.equals(world.config)) {
            world.config = config;
            world.level = new Level(features.setup, config, world.level.round, world.level.index);
        }
        return world;
    }
}
