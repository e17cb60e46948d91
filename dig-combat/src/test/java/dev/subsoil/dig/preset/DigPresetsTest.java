package dev.subsoil.dig.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.DigStatus;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DigPresetsTest {
    /** Looks once the walk-in has dug its way. */
    static void assertObjectsStartSupported(DigCombatConfig config) {
        DigCombat game = DigCombat.createDigCombat(config);
        while (game.status() == DigStatus.INTRO) {
            game.step(DigInput.NONE);
        }
        for (ObjectSpawn object : game.roundDef().objects()) {
            Cell below = object.at().neighbor(Direction.DOWN);
            if (below.y() < game.field().rows()) {
                assertThat(game.field().terrain(below))
                        .as("round %d, under %s", game.round(), object)
                        .isIn(Terrain.EARTH, Terrain.BEDROCK);
            }
        }
    }

    @Test
    void everyRoundHasItsGamesSizeAndSupportedObjects() {
        Map<DigCombatConfig, List<Integer>> sizes = Map.of(
                DigPresets.saltglowPreset(),
                List.of(15, 17, 12),
                DigPresets.rootboundPreset(),
                List.of(10, 15, 11),
                DigPresets.deepMinePreset(),
                List.of(12, 20, 20),
                DigPresets.digDugPreset(),
                List.of(15, DigPresets.DIG_DUG_COLS, DigPresets.DIG_DUG_ROWS),
                DigPresets.mrDoPreset(),
                List.of(10, DigPresets.MR_DO_COLS, DigPresets.MR_DO_ROWS));

        sizes.forEach((config, size) -> {
            assertThat(config.rounds()).hasSize(size.get(0)).doesNotHaveDuplicates();
            assertThat(config.rounds())
                    .allSatisfy(round ->
                            assertThat(round.map()).hasSize(size.get(2)).allMatch(row -> row.length() == size.get(1)));
            IntStream.rangeClosed(1, size.get(0))
                    .forEach(round -> assertObjectsStartSupported(config.withStartRound(round)));
        });
    }

    @Test
    void everyVeinCanBeEatenInOnePass() {
        for (DigRound round : DigPresets.rootboundPreset().rounds()) {
            round.items().stream()
                    .collect(Collectors.groupingBy(
                            ItemSpawn::group, Collectors.mapping(ItemSpawn::at, Collectors.toSet())))
                    .forEach((group, vein) -> {
                        assertThat(vein)
                                .as("%s of %s", group, round.map())
                                .hasSize(6)
                                .anyMatch(first -> hasPath(first, vein));
                    });
        }
    }

    private static boolean hasPath(Cell from, Set<Cell> cells) {
        Set<Cell> rest = new HashSet<>(cells);
        return rest.remove(from)
                && (rest.isEmpty()
                        || Arrays.stream(Direction.values()).anyMatch(way -> hasPath(from.neighbor(way), rest)));
    }

    @Test
    void pookasAndFygarsAreSecondNamesForTheDeepMinesCreatures() {
        DeepMineOptions plain = DeepMineOptions.builder().seeps(5).arcmites(1).build();

        assertThat(DeepMineOptions.builder().pookas(5).fygars(1).build()).isEqualTo(plain);
        assertThat(DeepMineOptions.builder().build().withPookas(5).withFygars(1))
                .isEqualTo(plain);
        assertThat(List.of(plain.pookas(), plain.fygars(), plain.withSeeps(8).pookas()))
                .containsExactly(5, 1, 8);
    }

    @Test
    void saltglowTakesEveryOption() {
        DigCombatConfig config = DigPresets.saltglowPreset(SaltglowOptions.builder()
                .difficulty(DigDifficulty.EASY)
                .lives(7)
                .startRound(4)
                .seed(9)
                .playerSpeed(5)
                .pumps(6)
                .harpoonRange(1.5)
                .intro(false)
                .turnWindow(0.1)
                .build());
        HarpoonDef harpoon = (HarpoonDef) config.weapon().orElseThrow();

        assertThat(List.of(config.difficulty(), config.lives(), config.startRound(), config.seed()))
                .isEqualTo(List.of(DigDifficulty.EASY, 7, 4, 9L));
        assertThat(List.of(config.player().speed(), config.player().turnWindow(), harpoon.range(), harpoon.pumps()))
                .isEqualTo(List.of(5.0, 0.1, 1.5, 6));
        assertThat(config.enemies().get("seep").speed())
                .isEqualTo(DigPresets.saltglowPreset(SaltglowOptions.builder()
                                        .playerSpeed(10)
                                        .build())
                                .enemies()
                                .get("seep")
                                .speed()
                        / 2);
        assertThat(DigCombat.createDigCombat(config).status()).isEqualTo(DigStatus.READY);
    }

    @Test
    void rootboundTakesEveryOptionAndKeepsTheDrawnPlacesFirst() {
        RootboundSceneOptions more =
                RootboundSceneOptions.builder().veins(5).bulbs(9).grubs(2).build();
        DigCombatConfig config = DigPresets.rootboundPreset(RootboundOptions.builder()
                .scenes(more)
                .difficulty(DigDifficulty.EASY)
                .lives(7)
                .startRound(4)
                .seed(9)
                .recharge(List.of(3.0))
                .turnWindow(0.1)
                .build());
        DigRound drawn = DigPresets.rootboundPreset().rounds().get(0);
        DigRound round = config.rounds().get(0);

        assertThat(List.of(
                        config.difficulty(),
                        config.lives(),
                        config.startRound(),
                        config.seed(),
                        config.player().turnWindow()))
                .isEqualTo(List.of(DigDifficulty.EASY, 7, 4, 9L, 0.1));
        assertThat(((BallDef) config.weapon().orElseThrow()).recharge()).containsExactly(3.0);
        assertThat(round.items()).hasSize(30).containsAll(drawn.items());
        assertThat(round.objects()).hasSize(9).containsAll(drawn.objects());
        assertThat(round.nest().orElseThrow().count()).isEqualTo(2);
        assertThat(DigPresets.rootboundPreset(RootboundOptions.builder()
                                .scenes(more.withVeins(1))
                                .build())
                        .rounds()
                        .get(0)
                        .items())
                .isEqualTo(drawn.items().subList(0, 6));
        assertThatThrownBy(() -> DigPresets.rootboundPreset(
                        RootboundOptions.builder().scenes(more.withVeins(50)).build()))
                .hasMessageContaining("50 veins do not fit in scene 1");
        IntStream.rangeClosed(1, 10).forEach(scene -> assertObjectsStartSupported(config.withStartRound(scene)));
    }

    @Test
    void theDeepMineTakesEveryOption() {
        DeepMineOptions options = DeepMineOptions.builder()
                .cols(30)
                .rows(16)
                .strata(4)
                .seeps(2)
                .arcmites(1)
                .maxEnemies(5)
                .rocks(9)
                .pumps(2)
                .difficulty(DigDifficulty.EASY)
                .lives(7)
                .seed(9)
                .roundCount(8)
                .build();
        DigCombatConfig config = DigPresets.deepMinePreset(options);

        assertThat(config.rounds()).extracting(round -> round.enemies().size()).containsExactly(3, 3, 4, 4, 5, 5, 5, 5);
        assertThat(config.rounds())
                .allMatch(round -> round.objects().size() == 9
                        && round.map().size() == 16
                        && round.map().get(0).equals("~".repeat(30)));
        assertThat(config.field().strata()).containsExactly(0, 4, 8, 12);
        assertThat(List.of(
                        config.difficulty(),
                        config.lives(),
                        ((HarpoonDef) config.weapon().orElseThrow()).pumps()))
                .isEqualTo(List.of(DigDifficulty.EASY, 7, 2));
        assertThat(DigPresets.deepMinePreset(options.withSeed(10)).rounds())
                .doesNotContainAnyElementsOf(config.rounds());
        assertThatThrownBy(() -> DigPresets.deepMinePreset(options.withRows(65)))
                .hasMessageContaining("rows: 65");
    }

    @Test
    void arcadeChangesNothingAndMarkersCountTens() {
        assertThat(DigPresets.digDifficulty())
                .isEqualTo(DifficultyScale.builder().build());
        assertThat(DigPresets.DIG_DIFFICULTY.values())
                .extracting(DifficultyScale::enemySpeed)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(DigPresets.roundMarkers(23)).isEqualTo(new RoundMarkers(2, 3));
    }
}
