package dev.subsoil.examples.dig.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.Bot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * No round that the check fails is won, by the bot or by a monkey. The monkey presses keys at random and gives up
 * lives, so it finds the freak wins that the bot does not look for.
 */
class FalseAlarmTest {
    private static final int BOT_STEPS = 8 * DigCombat.STEPS_PER_SECOND;
    private static final int MONKEY_STEPS = 100 * DigCombat.STEPS_PER_SECOND;
    private static final List<String> GROUNDS = List.of("XXX###...", "XXXX.....", "XX###==::", "XXXXX#...");
    private static final List<String> THINGS =
            List.of("OOoo", "OOOOsg", "kKlLOc", "sgbwNOo", "kKlLBccOosgP", "ooooOP", "ccg", "rrr**", "rr*Ogb");

    @Test
    void noFailedRoundIsWon() {
        tryRounds(20);
    }

    @Test
    @Tag("soak")
    void noFailedRoundOfThousandsIsWon() {
        tryRounds(4000);
    }

    private static void tryRounds(int count) {
        int failed = 0;
        for (int seed = 0; seed < count; seed++) {
            DigCombatConfig config = randomRound(Rng.seeded(seed));
            String error = new RoundCheck(config, 1).error().orElse(null);
            if (error != null) {
                failed++;
                assertThat(isWon(config, BOT_STEPS, bot()) || isWon(config, MONKEY_STEPS, monkey(seed)))
                        .as("seed %d, %s: %s", seed, config.rounds().get(0).map(), error)
                        .isFalse();
            }
        }
        assertThat(failed).as("rounds that the check fails").isBetween(count / 5, count * 4 / 5);
    }

    @Test
    void bothPlayersWinManyOfTheRoundsThatPass() {
        List<DigCombatConfig> passed = new ArrayList<>();
        for (int seed = 0; passed.size() < 5; seed++) {
            DigCombatConfig config = randomRound(Rng.seeded(seed));
            if (new RoundCheck(config, 1).error().isEmpty()) {
                passed.add(config);
            }
        }

        assertThat(passed).filteredOn(config -> isWon(config, BOT_STEPS, bot())).hasSizeGreaterThan(1);
        assertThat(passed)
                .filteredOn(config -> isWon(config, MONKEY_STEPS, monkey(1)))
                .hasSizeGreaterThan(1);
    }

    private static boolean isWon(DigCombatConfig config, int steps, Function<DigCombat, DigInput> player) {
        DigCombat game = DigCombat.createDigCombat(config.withLives(999));
        for (int step = 0; step < steps && game.status() != DigStatus.CLEAR; step++) {
            game.step(player.apply(game));
            game.drain();
        }
        return game.status() == DigStatus.CLEAR;
    }

    private static Function<DigCombat, DigInput> bot() {
        return Bot.perfect().inAllSeats();
    }

    private static Function<DigCombat, DigInput> monkey(long seed) {
        Rng rng = Rng.seeded(seed);
        DigInput[] held = new DigInput[DigInput.MOST_SEATS];
        return game -> {
            for (int seat = 0; seat < game.seatCount(); seat++) {
                if (held[seat] == null || rng.nextInt(20) == 0) {
                    held[seat] = DigInput.of(pick(rng, Arrays.asList(Direction.values())), rng.nextInt(5) == 0);
                }
            }
            DigInput[] inputs = Arrays.copyOf(held, game.seatCount());
            if (rng.nextInt(400) == 0) {
                int seat = rng.nextInt(inputs.length);
                inputs[seat] = inputs[seat].withCommand(DigCommand.GIVE_UP);
            }
            return DigInput.ofSeats(inputs);
        };
    }

    private static DigCombatConfig randomRound(Rng rng) {
        String goal = pick(rng, List.of("exit", "exit", "exit", "enemies", "enemies", "cherries", "diamond"));
        List<String> keys = new ArrayList<>();
        keys.add(pick(
                rng,
                List.of(
                        "\"continues\": 0",
                        Rounds.HARPOON,
                        Rounds.ball(0.5),
                        Rounds.ball(rng.nextInt(20) / 10.0 + 0.1))));
        keys.add("\"diamond\": {\"chance\": 1, \"fromRound\": 1, \"score\": 1}");
        keys.add("\"players\": " + pick(rng, List.of(1, 1, 1, 2, 4)));
        keys.add("\"rules\": " + (1 + rng.nextInt(3)));
        keys.add("\"resetOnDeath\": " + (rng.nextInt(5) > 0));
        if (rng.nextInt(3) == 0) {
            keys.add("\"timeLimit\": " + (1 + rng.nextInt(15)) / 10.0);
        }
        if (rng.nextInt(3) == 0) {
            keys.add("\"escape\": {\"remaining\": 2, \"row\": 0, \"side\": \"nearest\"}");
        }
        DigCombatConfig config = Rounds.of(randomMap(rng, goal), goal, keys.toArray(String[]::new));
        return config.withPlayer(config.player()
                .withPushes(rng.nextInt(3) > 0)
                .withTurnWindow(pick(rng, List.of(0.0, 0.3, 0.49)))
                .withDigFactor(pick(rng, List.of(0.5, 1.0, 2.0))));
    }

    private static String randomMap(Rng rng, String goal) {
        int cols = 4 + rng.nextInt(6);
        StringBuilder cells = new StringBuilder();
        String ground = pick(rng, GROUNDS);
        for (int cell = cols * (1 + rng.nextInt(5)); cell > 0; cell--) {
            cells.append(pick(rng, ground));
        }
        StringBuilder things = new StringBuilder();
        String menu = pick(rng, THINGS);
        for (int count = rng.nextInt(2 + cells.length() / 3); count > 0; count--) {
            char thing = pick(rng, menu);
            if ("NP".indexOf(thing) < 0 || things.indexOf(String.valueOf(thing)) < 0) {
                things.append(thing);
            }
        }
        things.append(
                goal.equals("exit") ? pick(rng, List.of("E", "e", "kD", "**H")) : goal.equals("enemies") ? "g" : "cO");
        things.append('P').chars().forEach(thing -> cells.setCharAt(rng.nextInt(cells.length()), (char) thing));
        return cells.toString().replaceAll("(.{" + cols + "})", "$1 ");
    }

    private static char pick(Rng rng, String choices) {
        return choices.charAt(rng.nextInt(choices.length()));
    }

    private static <T> T pick(Rng rng, List<T> choices) {
        return choices.get(rng.nextInt(choices.size()));
    }
}
