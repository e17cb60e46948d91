package dev.subsoil.dig;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.preset.DigGeneration;
import dev.subsoil.dig.preset.DigPresets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Rounds that were generated from their config's seed, as the deep mine's are, and so belong to that seed. A config does not
 * say how its rounds were made, so they are known by generating them again.
 */
final class SeededLayouts {
    private SeededLayouts() {}

    /** Returns a config with a player's seed, and with the layouts of that seed if those are what they played on. */
    static DigCombatConfig withSeedOf(DigCombatConfig played, DigCombatConfig config) {
        if (played.seed() == config.seed() || !beginsWithOne(played)) {
            return config.withSeed(played.seed());
        }
        Rng own = Rng.seeded(config.seed());
        Rng players = Rng.seeded(played.seed());
        List<DigRound> rounds = new ArrayList<>(config.rounds());
        for (int index = 0; index < rounds.size() && isLaidBy(rounds.get(index), own.nextLong()); index++) {
            rounds.set(index, laidBy(rounds.get(index), players.nextLong()).orElse(rounds.get(index)));
        }
        return config.withSeed(played.seed()).withRounds(rounds);
    }

    private static boolean beginsWithOne(DigCombatConfig config) {
        return !config.rounds().isEmpty()
                && isLaidBy(config.rounds().get(0), Rng.seeded(config.seed()).nextLong());
    }

    private static boolean isLaidBy(DigRound round, long seed) {
        return laidBy(round, seed).filter(round::equals).isPresent();
    }

    /** Generates a round of the same size, population and labels, if the generator can make one. */
    private static Optional<DigRound> laidBy(DigRound round, long seed) {
        if (round.map().isEmpty()) {
            return Optional.empty();
        }
        Map<String, Integer> enemies = new TreeMap<>();
        round.enemies().forEach(enemy -> enemies.merge(enemy.kind(), 1, Integer::sum));
        DigGeneration wish = DigGeneration.builder()
                .cols(round.map().get(0).length())
                .rows(round.map().size())
                .enemies(enemies)
                .objects(round.objects().size())
                .build();
        try {
            return Optional.of(DigPresets.generateDigRound(wish, seed)
                    .withName(round.name())
                    .withProperties(round.properties())
                    .withPalette(round.palette()));
        } catch (InvalidDataException doesNotFit) {
            return Optional.empty();
        }
    }
}
