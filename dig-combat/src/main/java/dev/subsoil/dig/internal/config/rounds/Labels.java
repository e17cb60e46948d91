package dev.subsoil.dig.internal.config.rounds;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parts of a config that are the host's own, and never decide play. */
public final class Labels {
    private Labels() {}

    /** Blanks them all, so that two configs that play alike are equal. */
    public static DigCombatConfig without(DigCombatConfig config) {
        List<DigRound> rounds = new ArrayList<>();
        for (DigRound round : config.rounds()) {
            rounds.add(round.withName(Optional.empty())
                    .withProperties(Settings.NONE)
                    .withPalette(0));
        }
        return config.withName(Optional.empty())
                .withVersion(Optional.empty())
                .withProperties(Settings.NONE)
                .withRounds(rounds);
    }
}
