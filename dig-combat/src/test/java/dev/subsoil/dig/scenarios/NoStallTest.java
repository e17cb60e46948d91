package dev.subsoil.dig.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NoStallTest {
    private static final int FIVE_MINUTES = 5 * 60 * 60;

    static Stream<Named<DigCombatConfig>> presets() {
        return Stream.of(
                Named.of("Saltglow", DigPresets.saltglowPreset()),
                Named.of("Rootbound", DigPresets.rootboundPreset()),
                Named.of("deep mine", DigPresets.deepMinePreset()),
                Named.of("dig-dug", DigPresets.digDugPreset()),
                Named.of("mr-do", DigPresets.mrDoPreset()));
    }

    @ParameterizedTest
    @MethodSource("presets")
    void everyLifeOfAnIdlePlayerEndsInEveryRound(DigCombatConfig preset) {
        for (DigDifficulty difficulty : DigDifficulty.values()) {
            for (int round = 1; round <= preset.rounds().size(); round++) {
                DigCombat game = DigCombat.createDigCombat(
                        preset.withDifficulty(difficulty).withStartRound(round));
                while (game.round() == round
                        && game.status() != DigStatus.GAME_OVER
                        && game.stepCount() < FIVE_MINUTES) {
                    game.step(DigInput.NONE);
                }
                assertThat(game.stepCount())
                        .as("round %d on %s:%n%s", round, difficulty, game.field())
                        .isLessThan(FIVE_MINUTES);
            }
        }
    }
}
