package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DeepMineOptions;
import dev.subsoil.dig.preset.DigPresets;
import org.junit.jupiter.api.Test;

/** Where a player's seed is kept, the deep mine's layouts come with it. */
class SeededLayoutsTest {
    private static final DeepMineOptions OPTIONS =
            DeepMineOptions.builder().cols(14).seeps(2).roundCount(4).build();
    private static final DigCombatConfig SHIPPED = DigPresets.deepMinePreset(OPTIONS);
    private static final DigCombatConfig PLAYERS = DigPresets.deepMinePreset(OPTIONS.withSeed(77));

    private static Replay<DigInput, DigSnapshot> replayOf(DigCombatConfig config) {
        DigCombat game = DigCombat.createDigCombat(config);
        var recorder = Recorder.start(game);
        game.tick(4, DigInput.of(Direction.DOWN, false));
        return recorder.replay();
    }

    private static boolean ranks(DigCombatConfig played) {
        return replayOf(played)
                .rank(DigCombat.createDigCombat(SHIPPED), Objection.OWN_SEED, Objection.UNFINISHED)
                .isRanked();
    }

    @Test
    void aPlayersOwnSeedRanksWithItsLayoutsOrWithTheTrustedOnes() {
        assertThat(ranks(PLAYERS)).isTrue();
        assertThat(ranks(SHIPPED.withSeed(77))).isTrue();
        assertThat(replayOf(PLAYERS).rank(DigCombat.createDigCombat(SHIPPED)).objections())
                .containsExactly(Objection.OWN_SEED);
    }

    @Test
    void noOtherLayoutsDo() {
        assertThat(ranks(PLAYERS.withSeed(78))).isFalse();
        assertThat(ranks(DigPresets.deepMinePreset(OPTIONS.withSeed(77).withSeeps(1))))
                .isFalse();
    }

    @Test
    void anUpgradeKeepsTheLayoutsOfThePlayersSeed() {
        DigCombat game = DigCombat.createDigCombat(PLAYERS);
        game.tick(3, DigInput.of(Direction.DOWN, false));

        DigUpgrade upgrade = DigCombat.upgrade(game.snapshot(), DigPresets.deepMinePreset(OPTIONS.withRoundCount(6)));

        assertThat(upgrade.keptMoment()).isTrue();
        assertThat(upgrade.game().config())
                .isEqualTo(DigPresets.deepMinePreset(OPTIONS.withRoundCount(6).withSeed(77)));
        assertThat(DigCombat.upgrade(game.snapshot(), SHIPPED, DigUpgrade.Option.CONFIG_SEED)
                        .game()
                        .config())
                .isEqualTo(SHIPPED);
    }
}
