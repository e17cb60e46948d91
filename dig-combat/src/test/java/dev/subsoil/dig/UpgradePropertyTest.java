package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Rng;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.ExtraState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.statistics.Statistics;

/** Saves of random games, carried into randomly edited versions of their configs. */
class UpgradePropertyTest {
    private static final int SECOND = DigCombat.STEPS_PER_SECOND;

    @Sampled
    @Property(tries = 750, seed = "22")
    void thePlayerKeepsWhatTheyHadAndLosesNoLifeToTheUpdate(@ForAll @LongRange(min = 0, max = 1_000_000) long seed) {
        Statistics.label("kept the moment").collect(checkPair(seed)).coverage(kept -> {
            kept.check(true).percentage(share -> share > 30);
            kept.check(false).percentage(share -> share > 10);
        });
    }

    /** Returns whether the moment was kept. */
    private static boolean checkPair(long seed) {
        Random random = new Random(Rng.seeded(seed).nextLong());
        DigCombatConfig config = named(seed % 3 == 0 ? ChaosRule.config(seed) : RandomGames.config(seed));
        boolean alone = random.nextInt(3) > 0;
        int steps = random.nextInt(500);
        DigCombat old = DigCombat.createDigCombat(alone ? config : RandomGames.withSeats(config, seed), ChaosRule.BOTH);
        (alone
                        ? RandomGames.withCommands(RandomGames.script(seed, steps), seed)
                        : RandomGames.scriptOfSeats(seed, steps))
                .forEach(old::step);
        DigSnapshot save = DigJson.readSnapshot(DigJson.write(old.snapshot()));
        DigCombatConfig update = config.withSeed(1).withStartRound(1).withDifficulty(DigDifficulty.ARCADE);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            update = edit(update, random);
        }

        DigUpgrade upgrade = DigCombat.upgrade(save, update, ChaosRule.BOTH);

        DigCombat game = upgrade.game();
        String pair = "seed " + seed + ": " + upgrade;
        assertThat(possessions(game)).as(pair).isEqualTo(possessions(old));
        assertThat(game.roundDef().name().filter(name -> name.startsWith("Round")))
                .as(pair)
                .isEqualTo(old.roundDef().name());
        assertThat(upgrade.dropped()).as(pair).isEmpty();
        assertThat(DigJson.readSnapshot(DigJson.write(game.snapshot())))
                .as(pair)
                .isEqualTo(game.snapshot());
        if (upgrade.keptMoment() && old.status() == DigStatus.PLAYING) {
            int first = game.state().roundIndex() < update.rounds().size()
                    ? game.state().roundIndex() + 1
                    : game.round();
            DigCombat fresh = DigCombat.createDigCombat(game.config().withStartRound(first), ChaosRule.BOTH);
            assertThat(timeLeft(game)).as(pair).isGreaterThanOrEqualTo(Math.min(timeLeft(old), timeLeft(fresh)));
            if (config.extensions().isEmpty()) { // Those rules take lives by chance, which a fresh start draws anew.
                assertThat(safeSteps(game)).as(pair).isGreaterThanOrEqualTo(Math.min(safeSteps(old), safeSteps(fresh)));
            }
        }
        DigCombat reseated = DigCombat.upgrade(
                        save,
                        alone ? RandomGames.withSeats(update, seed) : update,
                        ChaosRule.BOTH,
                        DigUpgrade.Option.CONFIG_PLAYERS)
                .game();
        assertThat(DigJson.readSnapshot(DigJson.write(reseated.snapshot()))
                        .state()
                        .players()
                        .get(0)
                        .score())
                .as(pair)
                .isEqualTo(old.score(0));
        return upgrade.keptMoment();
    }

    private static DigCombatConfig named(DigCombatConfig config) {
        List<DigRound> rounds = new ArrayList<>();
        config.rounds().forEach(round -> rounds.add(round.withName("Round " + rounds.size())));
        return config.withRounds(rounds);
    }

    private static DigCombatConfig edit(DigCombatConfig config, Random random) {
        List<DigRound> rounds = new ArrayList<>(config.rounds());
        Map<String, EnemyKindDef> enemies = new TreeMap<>(config.enemies());
        switch (random.nextInt(9)) {
            case 0 ->
                rounds.add(random.nextInt(rounds.size() + 1), rounds.get(0).withName("New " + rounds.size()));
            case 1 -> rounds.replaceAll(round -> round.withTimeLimit(1.0 + random.nextInt(6)));
            case 2 -> rounds.replaceAll(round -> round.withObjects());
            case 3 -> enemies.replaceAll((name, kind) -> kind.withSpeed(1 + random.nextInt(25)));
            case 4 -> enemies.replaceAll((name, kind) -> kind.withHitPoints(1 + random.nextInt(2)));
            case 5 -> {
                return config.withTouchRadius(0.5 + random.nextDouble() / 2);
            }
            case 6 -> {
                return config.withContinues(random.nextInt(2)).withLives(1);
            }
            case 7 -> {
                Map<String, DigObjectKind> objects = new TreeMap<>(config.objectKinds());
                objects.replaceAll((name, kind) -> kind.withRolls(random.nextBoolean())
                        .withPushesThroughEarth(random.nextBoolean())
                        .withItem(kind.item().filter(item -> random.nextBoolean())));
                return config.withObjectKinds(objects);
            }
            default -> {
                return config.withWeapon(DigPresets.rootboundPreset().weapon())
                        .withExtraLives(ExtraLivesDef.of(List.of(10L)));
            }
        }
        return config.withRounds(rounds).withEnemies(enemies);
    }

    private static List<Object> possessions(DigCombat game) {
        Map<String, Long> variables = new TreeMap<>(game.state().variables());
        variables.keySet().removeIf(name -> !name.endsWith(".GAME"));
        return List.of(
                game.state().players().stream()
                        .map(seat -> List.of(seat.score(), seat.lives(), seat.seated()))
                        .toList(),
                game.config().versus(),
                game.config().seed(),
                game.config().difficulty(),
                game.config().startRound(),
                game.outcome().status().endsWith("-after-continue"),
                game.status() == DigStatus.GAME_OVER,
                game.state().extra().map(ExtraState::got),
                variables);
    }

    private static double timeLeft(DigCombat game) {
        return game.state().timeLeft().orElse(Double.POSITIVE_INFINITY);
    }

    private static int safeSteps(DigCombat game) {
        DigCombat trial = game.copy();
        int steps = 0;
        do {
            trial.step(DigInput.NONE);
        } while (trial.drain().stream().noneMatch(DigEvent.Death.class::isInstance) && ++steps < SECOND);
        return steps;
    }
}
