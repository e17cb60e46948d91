package dev.subsoil.dig.internal.check;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.internal.field.Limits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds everything that would keep a config from being played. */
public final class ConfigCheck {
    private ConfigCheck() {}

    public static void check(DigCombatConfig config, Problems problems) {
        Checker root = new Checker(problems, "");
        if (config.rules() > Limits.NEWEST_RULES) {
            root.problem(
                    "rules",
                    config.rules() + " is from a newer release; this one plays up to " + Limits.NEWEST_RULES
                            + ", so update Subsoil");
        } else {
            root.range("rules", config.rules(), 1, Limits.NEWEST_RULES);
        }
        boolean drawable = field(root.at("field"), config.field());
        rounds(root, config, drawable);
        ActorCheck.check(root, config);
        FeatureCheck.check(root, config);
        root.range("lives", config.lives(), 1, Limits.MOST_LIVES);
        root.range("startRound", config.startRound(), 1, Limits.LAST_ROUND);
        root.distance("touchRadius", config.touchRadius());
        Checker timings = root.at("timings");
        timings.seconds("readySeconds", config.timings().readySeconds());
        timings.seconds("deathSeconds", config.timings().deathSeconds());
        timings.seconds("clearSeconds", config.timings().clearSeconds());
    }

    /** Returns whether maps can be read by this field's grain and legend. */
    private static boolean field(Checker at, FieldDef field) {
        boolean drawable = at.range("subdivisions", field.subdivisions(), 3, 16);
        at.range("tunnelWidth", field.tunnelWidth(), 0.05, 0.95);
        int[] next = {0};
        at.each("strata", field.strata(), 0, (entry, row) -> {
            if (entry.range("", row, next[0], Limits.SIDE - 1)) {
                next[0] = row + 1;
            }
        });
        for (String symbol : new TreeSet<>(field.legend().keySet())) {
            if (symbol.length() != 1) {
                at.problem("legend", Words.quote(symbol) + " is not a single character");
                drawable = false;
            }
        }
        return drawable;
    }

    private static void rounds(Checker root, DigCombatConfig config, boolean drawable) {
        List<DigRound> rounds = config.rounds();
        if (!root.size("rounds", rounds.size(), 1, Limits.ROUNDS)) {
            return;
        }
        config.loopFrom()
                .filter(index -> index < 0 || index >= rounds.size())
                .ifPresent(index -> root.problem(
                        "loopFrom",
                        index + " is not the index of a round; set it to 0"
                                + (rounds.size() > 1 ? " to " + (rounds.size() - 1) : "") + ", or to null"));
        long cells = rounds.stream()
                .flatMap(round -> round.map().stream())
                .mapToLong(String::length)
                .sum();
        if (cells > Limits.CELLS_IN_ALL_ROUNDS) {
            root.problem(
                    "rounds",
                    "the maps have " + cells + " cells in all, over the limit of " + Limits.CELLS_IN_ALL_ROUNDS);
            return;
        }
        Set<String> faulted = new HashSet<>();
        root.each("rounds", rounds, 1, (at, round) -> RoundCheck.check(at, config, round, drawable, faulted));
    }
}
