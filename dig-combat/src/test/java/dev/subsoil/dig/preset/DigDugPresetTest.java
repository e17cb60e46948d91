package dev.subsoil.dig.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each expected value is the original game's figure, as docs/reference/games.md lists it. */
class DigDugPresetTest {
    private static final DigCombatConfig PRESET = DigPresets.digDugPreset();
    private static final EnemyKindDef POOKA = PRESET.enemies().get("pooka");
    private static final EnemyKindDef FYGAR = PRESET.enemies().get("fygar");
    private static final HarpoonDef HARPOON = PRESET.harpoon().orElseThrow();

    @Test
    void theOptionsHaveTheirDefaults() {
        assertThat(List.of(PRESET.difficulty(), PRESET.lives(), PRESET.startRound(), PRESET.seed()))
                .containsExactly(DigDifficulty.NORMAL, 3, 1, 1L);
        assertThat(List.of(PRESET.player().speed(), PRESET.player().turnWindow(), HARPOON.range(), HARPOON.pumps()))
                .containsExactly(3.25, 0.4, 2.75, 4);
        assertThat(PRESET.rounds()).isEqualTo(DigPresets.digDugRounds());
        assertThat(PRESET.enemies()).isEqualTo(DigPresets.digDugEnemies());
        assertThat(DigJson.readConfig("{\"extends\": \"dig-dug\"}")).isEqualTo(PRESET);
    }

    @Test
    void everyOptionIsTaken() {
        DigCombatConfig config = DigPresets.digDugPreset(DigDugOptions.builder()
                .difficulty(DigDifficulty.EASY)
                .lives(7)
                .startRound(4)
                .seed(9)
                .playerSpeed(7)
                .pumps(6)
                .harpoonRange(1.5)
                .intro(false)
                .turnWindow(0.1)
                .build());
        HarpoonDef harpoon = config.harpoon().orElseThrow();
        DigCombat game = DigCombat.createDigCombat(config);

        assertThat(List.of(config.difficulty(), config.lives(), config.startRound(), config.seed()))
                .containsExactly(DigDifficulty.EASY, 7, 4, 9L);
        assertThat(List.of(config.player().speed(), config.player().turnWindow(), harpoon.range(), harpoon.pumps()))
                .containsExactly(7.0, 0.1, 1.5, 6);
        assertThat(config.enemies().get("pooka").speed()).isEqualTo(6);
        assertThat(game.status()).isEqualTo(DigStatus.READY);
        assertThat(game.field().terrain(Cell.of(6, 3))).as("the shaft").isEqualTo(Terrain.TUNNEL);
    }

    @Test
    void theFieldAndTheWalkIn() {
        assertThat(List.of(DigPresets.DIG_DUG_COLS, DigPresets.DIG_DUG_ROWS)).containsExactly(14, 15);
        assertThat(PRESET.field().strata()).containsExactly(0, 4, 8, 12);
        assertThat(PRESET.rounds()).allSatisfy(round -> {
            assertThat(round.map().get(0)).isEqualTo("~".repeat(14));
            assertThat(round.player()).contains(Cell.of(6, 7));
            assertThat(round.tunnels()).contains(TunnelSpec.of(Cell.of(5, 7), Cell.of(7, 7)));
            assertThat(round.intro()).containsExactly(Cell.of(10, 0), Cell.of(6, 0), Cell.of(6, 7));
        });
    }

    @Test
    void roundsPastTheFifteenthRepeatTheLastFour() {
        DigCombat game = DigCombat.createDigCombat(PRESET);

        assertThat(IntStream.rangeClosed(15, 20).map(round -> game.roundIndex(round) + 1))
                .containsExactly(15, 12, 13, 14, 15, 12);
    }

    @Test
    void theCountsOfEnemiesAndRocks() {
        assertThat(PRESET.rounds().stream().map(round -> round.enemies().size()))
                .containsExactly(4, 5, 5, 5, 6, 6, 7, 7, 8, 8, 8, 8, 8, 8, 8);
        assertThat(PRESET.rounds()).allSatisfy(round -> {
            assertThat(round.objects())
                    .hasSizeBetween(3, 5)
                    .allMatch(object -> object.kind().equals("rock"));
            assertThat(round.enemies().subList(0, 2))
                    .as("any cap keeps both kinds")
                    .map(EnemySpawn::kind)
                    .containsExactlyInAnyOrder("pooka", "fygar");
        });
    }

    @Test
    void everyEnemyStartsInATunnelAndNoRockDoes() {
        for (int round = 1; round <= 15; round++) {
            DigCombat game = playing(PRESET.withStartRound(round));

            assertThat(game.roundDef().enemies()).allMatch(enemy -> game.field().terrain(enemy.at()) == Terrain.TUNNEL);
            assertThat(game.roundDef().objects()).map(ObjectSpawn::at).noneMatch(at -> at.x() == 6 && at.y() <= 7);
            assertThat(game.roundDef().tunnels())
                    .allSatisfy(tunnel -> assertThat(game.roundDef().objects())
                            .map(ObjectSpawn::at)
                            .doesNotContainAnyElementsOf(Plot.block(
                                    tunnel.from(),
                                    tunnel.to().x() - tunnel.from().x() + 1,
                                    tunnel.to().y() - tunnel.from().y() + 1)));
            assertThat(game.score()).as("the walk-in pays nothing").isZero();
        }
    }

    @Test
    void thePoints() {
        assertThat(POOKA.score()).containsExactly(200L, 300L, 400L, 500L).isEqualTo(FYGAR.score());
        assertThat(List.of(POOKA.horizontalMultiplier(), FYGAR.horizontalMultiplier()))
                .containsExactly(1.0, 2.0);
        assertThat(PRESET.objectKinds().get("rock").crushScores())
                .containsExactly(1000L, 2500L, 4000L, 6000L, 8000L, 10_000L, 12_000L, 15_000L);
        assertThat(PRESET.digScore()).contains(DigScoreDef.of(10, 1));
        assertThat(PRESET.extraLives())
                .contains(ExtraLivesDef.of(List.of(20_000L, 60_000L)).withEvery(60_000));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, carrot, 400", "2, 2, rutabaga, 600", "3, 3, mushroom, 800", "4, 5, cucumber, 1000",
        "6, 7, eggplant, 2000", "8, 9, bell-pepper, 3000", "10, 11, tomato, 4000", "12, 13, onion, 5000",
        "14, 15, watermelon, 6000", "16, 17, galaxian, 7000", "18, 18, pineapple, 8000"
    })
    void theVegetableOfEachRound(int firstRound, int lastRound, String kind, long points) {
        assertThat(DigPresets.DIG_DUG_VEGETABLES.subList(firstRound - 1, lastRound))
                .containsOnly(VegetableEntry.of(kind, points));
    }

    @Test
    void theVegetableShowsAtTheStartForTenSecondsAfterTwoRocks() {
        VegetableDef vegetable = PRESET.vegetable().orElseThrow();

        assertThat(List.of(vegetable.afterObjects(), vegetable.at(), vegetable.seconds()))
                .containsExactly(2, Cell.of(6, 7), 10.0);
        assertThat(vegetable.table()).hasSize(18).isEqualTo(DigPresets.DIG_DUG_VEGETABLES);
    }

    @Test
    void theSpeedsInSixteenthsOfFullPace() {
        Map<String, EnemyKindDef> kinds = DigPresets.digDugEnemies(14);

        assertThat(speeds(kinds.get("pooka"))).containsExactly(12.0, 15.0, 5.0);
        assertThat(speeds(kinds.get("fygar"))).containsExactly(13.0, 16.0, 5.0);
        assertThat(PRESET.player().digFactor() * 14).isCloseTo(10, within(1e-9));
        assertThat(PRESET.speedUp())
                .map(step -> step.fromRound() + ":" + step.remaining())
                .containsExactly("1:1", "4:2", "8:3", "12:4", "16:5", "20:6");
    }

    @Test
    void theTimings() {
        DigTimings pauses = PRESET.timings();
        DigObjectKind rock = PRESET.objectKinds().get("rock");
        FireDef fire = FYGAR.fire().orElseThrow();

        assertThat(List.of(pauses.readySeconds(), pauses.clearSeconds(), pauses.deathSeconds()))
                .containsExactly(2.0, 2.4, 3.6);
        assertThat(List.of(
                        HARPOON.speed(),
                        HARPOON.pumpInterval(),
                        HARPOON.holdInterval(),
                        HARPOON.deflateSeconds(),
                        HARPOON.popSeconds()))
                .containsExactly(7.6, 0.33, 0.51, 1.19, 0.7);
        assertThat(List.of(
                        rock.wobbleSeconds(),
                        rock.fallSpeed(),
                        rock.breakSeconds(),
                        rock.breakAfter(),
                        rock.pushable()))
                .containsExactly(0.86, 7.6, 1.39, 1, false);
        assertThat(List.of(fire.range(), fire.windup(), fire.seconds(), fire.horizontalOnly()))
                .containsExactly(3.0, 0.63, 0.23, true);
        assertThat(POOKA.fire()).isEmpty();
        assertThat(PRESET.ai().ghostMinSeconds()).isEqualTo(1.3);
    }

    @Test
    void theLastEnemyLeavesByTheLeftOfTheSurface() {
        assertThat(PRESET.escape())
                .contains(EscapeDef.builder()
                        .remaining(1)
                        .row(0)
                        .side(EscapeSide.LEFT)
                        .build());
        assertThat(PRESET.clearWhen()).containsExactly(ClearCondition.ENEMIES);
        assertThat(PRESET.resetOnDeath()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 6.5", "12, 2.6"})
    void anIdlePlayerMeetsTheFirstGhostOnTime(int round, double seconds) {
        DigCombat game = playing(PRESET.withStartRound(round));

        assertThat(secondsUntil(game, DigEventKind.GHOST)).isCloseTo(seconds, within(0.3));
    }

    @Test
    void aFygarBreathesAboutOnceInFiveSeconds() {
        DigCombat game = playing(
                corridor(Cell.of(10, 12)).withAi(PRESET.ai().withGhostBase(0).withRestBonus(0)));

        double mean = IntStream.range(0, 100)
                .mapToDouble(breath -> secondsUntil(game, DigEventKind.FIRE))
                .average()
                .orElseThrow();

        assertThat(mean).isCloseTo(5, within(0.4));
    }

    @Test
    void fourPumpsFromTheSidePayDoubleForAFygar() {
        DigCombat game = playing(corridor(Cell.of(9, 7)));

        game.tick(0.3 + 3 * 0.52, DigInput.of(null, true));

        assertThat(game.drain())
                .filteredOn(event -> event.kind() == DigEventKind.PUMP)
                .hasSize(3);
        assertThat(game.score()).isEqualTo(2 * 300);
    }

    @Test
    void theHarpoonHoldsUntilTheEnemyHasDeflated() {
        DigCombat game = playing(corridor(Cell.of(9, 7)));
        game.tick(0.3 + 2 * 0.52, DigInput.of(null, true));

        game.tick(3 * 1.19 - 0.3, DigInput.NONE);
        assertThat(game.state().harpoon().orElseThrow().phase()).isEqualTo(HarpoonPhase.ATTACHED);
        game.tick(0.4, DigInput.NONE);
        assertThat(game.state().harpoon().orElseThrow().phase()).isEqualTo(HarpoonPhase.IDLE);
    }

    /** One fygar in a tunnel across the field. */
    private static DigCombatConfig corridor(Cell fygar) {
        DigRound round = DigRound.builder()
                .map(PRESET.rounds().get(0).map())
                .addTunnels(TunnelSpec.of(Cell.of(0, fygar.y()), Cell.of(13, fygar.y())))
                .addEnemies(EnemySpawn.of("fygar", fygar))
                .build();
        return PRESET.withRounds(round).withLoopFrom(0);
    }

    private static DigCombat playing(DigCombatConfig config) {
        DigCombat game = DigCombat.createDigCombat(config.withDifficulty(DigDifficulty.ARCADE));
        secondsUntil(game, DigEventKind.PLAYING);
        return game;
    }

    private static double secondsUntil(DigCombat game, DigEventKind kind) {
        for (int steps = 1; steps < 3600; steps++) {
            game.step(DigInput.NONE);
            if (game.drain().stream().anyMatch(event -> event.kind() == kind)) {
                return steps / 60.0;
            }
        }
        throw new AssertionError("No " + kind + " in a minute");
    }

    private static List<Double> speeds(EnemyKindDef kind) {
        return List.of(
                kind.speed(), kind.fastSpeed().orElseThrow(), kind.ghostSpeed().orElseThrow());
    }
}
