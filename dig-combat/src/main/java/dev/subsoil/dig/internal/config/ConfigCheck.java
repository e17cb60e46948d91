package dev.subsoil.dig.internal.config;

import static dev.subsoil.dig.internal.config.keys.Bounds.ENEMY_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.ITEM_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.OBJECT_KIND;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import dev.subsoil.dig.internal.config.keys.EndlessKeys;
import dev.subsoil.dig.internal.config.keys.FeatureKeys;
import dev.subsoil.dig.internal.field.Limits;
import java.util.List;
import java.util.TreeSet;

/** Finds everything that would keep a config from being played, or its games from being saved. */
public final class ConfigCheck {

    private ConfigCheck() {}

    public static void check(DigCombatConfig config, Problems problems) {
        Place root = checkPlay(config, problems);
        if (problems.isEmpty()) {
            SaveSize.check(config, root);
        }
    }

    /** Checks the config in a save. That one has been saved, so how much room it leaves is no reason to refuse it. */
    public static void checkStored(DigCombatConfig config, Problems problems) {
        checkPlay(config, problems);
    }

    private static Place checkPlay(DigCombatConfig config, Problems problems) {
        Place root = Place.root(problems);
        root.define(ENEMY_KIND, config.enemies().keySet());
        root.define(OBJECT_KIND, config.objectKinds().keySet());
        root.define(ITEM_KIND, config.itemKinds().keySet());
        new ConfigKeys().check(config, root);
        FeatureKeys.check(config, root);
        FeatureKeys.checkGoals(config.clearWhen(), config, root.key("clearWhen"));
        if (config.endless().isPresent()) {
            EndlessKeys.checkIn(config, config.endless().get(), root);
        }
        if (!root.key("rounds").isFaulted()) {
            rounds(config, root);
        }
        return root;
    }

    private static void rounds(DigCombatConfig config, Place root) {
        List<DigRound> rounds = config.rounds();
        int loopFrom = config.loopFrom().orElse(0);
        if (!config.endless().isPresent() && (loopFrom < 0 || loopFrom >= rounds.size())) {
            root.key("loopFrom")
                    .problem(loopFrom + " is not the index of a round; set it to 0"
                            + (rounds.size() > 1 ? " to " + (rounds.size() - 1) : "") + ", or to null");
        }
        long cells = 0;
        for (DigRound round : rounds) {
            for (String row : round.map()) {
                cells += row.length();
            }
        }
        if (cells > Limits.CELLS_IN_ALL_ROUNDS) {
            root.key("rounds")
                    .problem("the maps have " + cells + " cells in all, over the limit of "
                            + Limits.CELLS_IN_ALL_ROUNDS);
            return;
        }
        // A slip in the legend would be reported again for each row that uses it.
        boolean drawable = root.key("field").key("legend").isSound()
                && !root.key("field").key("symbols").isFaulted();
        for (int i = 0; i < rounds.size() && !root.isFull(); i++) {
            Place at = root.key("rounds").index(i);
            FeatureKeys.checkGoals(rounds.get(i).clearWhen(), config, at.key("clearWhen"));
            for (String id : new TreeSet<>(rounds.get(i).extensions().keySet())) {
                if (!config.extensions().containsKey(id)) {
                    at.key("extensions")
                            .key(id)
                            .problem(Words.unknown(
                                    id,
                                    "a rule that the config's own \"extensions\" names",
                                    new TreeSet<>(config.extensions().keySet())));
                }
            }
            if (drawable && MapCheck.check(config.field(), rounds.get(i), at)) {
                RoundCheck.check(config, i, at, root);
            }
        }
    }
}
