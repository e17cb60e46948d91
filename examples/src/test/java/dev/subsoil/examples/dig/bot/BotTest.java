package dev.subsoil.examples.dig.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BotTest {
    static Stream<Named<DigCombatConfig>> games() {
        return Stream.of(
                Named.of("saltglow", DigPresets.saltglowPreset()),
                Named.of("rootbound", DigPresets.rootboundPreset()),
                Named.of("deep-mine", DigPresets.deepMinePreset()),
                Named.of("dig-dug", DigPresets.digDugPreset()),
                Named.of("mr-do", DigPresets.mrDoPreset()),
                Named.of("brass-barrow", DigJson.readConfig(Path.of("games/brass-barrow.json"))),
                Named.of("honey-seam", DigJson.readConfig(SaveFiles.read(Path.of("games/honey-seam.json")))));
    }

    @ParameterizedTest
    @MethodSource("games")
    @Tag("soak")
    void clearsEveryRoundOnArcadeWithinTheGamesOwnLives(DigCombatConfig config) {
        for (int round = 1; round <= config.rounds().size(); round++) {
            RoundTrial trial = RoundTrial.play(config.withDifficulty(DigDifficulty.ARCADE), round, Bot.perfect());

            assertThat(trial.cleared()).as("round %d is cleared", round).isTrue();
            assertThat(trial.deaths()).as("deaths in round %d", round).isLessThan(config.lives());
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void anIdlePlayerReachesGameOver(DigCombatConfig config) {
        for (DigDifficulty difficulty : DigDifficulty.values()) {
            DigCombat game = DigCombat.createDigCombat(config.withDifficulty(difficulty));
            game.tick(20 * 60, DigInput.NONE);

            assertThat(game.status()).as("on %s", difficulty).isEqualTo(DigStatus.GAME_OVER);
        }
    }

    @Test
    void clearsARoundWithNoWeapon() {
        DigCombatConfig unarmed = DigPresets.rootboundPreset().withWeapon(Optional.empty());

        assertThat(RoundTrial.play(unarmed, 1, Bot.perfect()).cleared()).isTrue();
    }

    @Test
    @Tag("soak")
    void aHumanBotDiesMoreAtEachHigherDifficulty() {
        List<Integer> deaths = new ArrayList<>();
        for (DigDifficulty difficulty : List.of(DigDifficulty.EASY, DigDifficulty.NORMAL, DigDifficulty.ARCADE)) {
            DigCombatConfig config = DigPresets.deepMinePreset().withDifficulty(difficulty);
            deaths.add(IntStream.rangeClosed(1, 20)
                    .map(seed -> RoundTrial.play(config.withSeed(seed), 12, Bot.human(15, seed))
                            .deaths())
                    .sum());
        }

        assertThat(deaths).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void lookingAheadLeavesNoTraceOnTheGame() {
        DigCombat played = DigCombat.createDigCombat(DigPresets.rootboundPreset());
        DigCombat twin = played.copy();
        Bot bot = Bot.human(15, 1);
        for (int step = 0; step < 600; step++) {
            DigInput input = bot.next(played);
            played.step(input);
            twin.step(input);
        }

        assertThat(played.score()).isPositive();
        assertThat(played.snapshot()).isEqualTo(twin.snapshot());
    }

    @Test
    void aHumanBotWaitsOutItsReactionTime() {
        DigCombat game = playing();
        Bot bot = Bot.human(15, 1);
        for (int step = 0; step < 15; step++) {
            assertThat(bot.next(game)).isSameAs(DigInput.NONE);
            game.step(DigInput.NONE);
        }

        assertThat(bot.next(game)).isNotSameAs(DigInput.NONE);
    }

    @Test
    void onlyThePerfectBotIsSwayedByTheGamesHiddenSeed() {
        assertThat(seedSways(() -> Bot.human(0, 1))).isFalse();
        assertThat(seedSways(Bot::perfect)).isTrue();
    }

    /** One bot plays. Its twin is shown each moment in a copy that differs only in its seed. */
    private static boolean seedSways(Supplier<Bot> newBot) {
        DigCombat game = playing();
        Bot player = newBot.get();
        Bot twin = newBot.get();
        for (int step = 0; step < 3600; step++) {
            DigInput input = player.next(game);
            if (!input.equals(twin.next(game.copy(99)))) {
                return true;
            }
            game.step(input);
        }
        return false;
    }

    private static DigCombat playing() {
        DigCombat game = DigCombat.createDigCombat(DigPresets.rootboundPreset()
                .withDifficulty(DigDifficulty.ARCADE)
                .withStartRound(10));
        while (game.status() != DigStatus.PLAYING) {
            game.step(DigInput.NONE);
        }
        return game;
    }

    @Test
    void aBotInAnySeatWinsARoundWhileTheOtherSeatIsOut() {
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset().withPlayers(2));
        Bot second = Bot.perfect().inSeat(1);
        game.step(DigInput.NONE.withCommand(DigCommand.DROP_OUT));
        for (int step = 0; step < 7200 && game.status() != DigStatus.CLEAR; step++) {
            game.step(DigInput.NONE.withSeat(1, second.next(game)));
        }

        assertThat(game.status()).isEqualTo(DigStatus.CLEAR);
        assertThat(game.score(1)).isPositive().isEqualTo(game.score());
        assertThat(RoundTrial.play(DigPresets.rootboundPreset().withPlayers(3), 1, Bot.perfect())
                        .cleared())
                .isTrue();
    }
}
