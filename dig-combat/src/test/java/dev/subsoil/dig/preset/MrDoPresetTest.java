package dev.subsoil.dig.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.state.PlayerState;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each expected value is the original game's figure, as docs/reference/games.md lists it. */
class MrDoPresetTest {
    private static final DigCombatConfig PRESET = DigPresets.mrDoPreset();
    private static final MrDoSceneOptions DEFAULTS = MrDoSceneOptions.builder().build();

    @Test
    void theOptionsHaveTheirDefaults() {
        assertThat(List.of(
                        PRESET.difficulty(),
                        PRESET.lives(),
                        PRESET.startRound(),
                        PRESET.seed(),
                        PRESET.player().turnWindow()))
                .containsExactly(DigDifficulty.NORMAL, 3, 1, 1L, 0.4);
        assertThat(PRESET.ball().orElseThrow().recharge()).containsExactly(1.0, 2.0, 4.0, 6.0, 8.0);
        assertThat(PRESET.rounds())
                .isEqualTo(IntStream.rangeClosed(1, 10)
                        .mapToObj(DigPresets::mrDoScene)
                        .toList());
        assertThat(PRESET.rounds()).allSatisfy(scene -> assertHolds(scene, 4, 5));
        assertThat(PRESET.enemies()).isEqualTo(DigPresets.mrDoEnemies());
        assertThat(DigJson.readConfig("{\"extends\": \"mr-do\"}")).isEqualTo(PRESET);
    }

    @Test
    void everyOptionIsTakenAndTheArcadesFiveClustersAndSixApplesFit() {
        DigCombatConfig config = DigPresets.mrDoPreset(MrDoOptions.builder()
                .clusters(5)
                .apples(6)
                .creeps(2)
                .difficulty(DigDifficulty.EASY)
                .lives(7)
                .startRound(4)
                .seed(9)
                .recharge(List.of(0.5))
                .turnWindow(0.1)
                .build());

        assertThat(List.of(
                        config.difficulty(),
                        config.lives(),
                        config.startRound(),
                        config.seed(),
                        config.player().turnWindow()))
                .containsExactly(DigDifficulty.EASY, 7, 4, 9L, 0.1);
        assertThat(config.ball().orElseThrow().recharge()).containsExactly(0.5);
        assertThat(config.rounds()).allSatisfy(scene -> {
            assertHolds(scene, 5, 6);
            assertThat(scene.nest().orElseThrow().count()).isEqualTo(2);
        });
        IntStream.rangeClosed(1, 10)
                .forEach(scene -> DigPresetsTest.assertObjectsStartSupported(config.withStartRound(scene)));
    }

    @Test
    void whatDoesNotFitIsRefusedByName() {
        assertThatThrownBy(() -> DigPresets.mrDoScene(8, DEFAULTS.withClusters(20)))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining("20 clusters do not fit in scene 8, which has room for");
        assertThatThrownBy(() -> DigPresets.mrDoScene(1, DEFAULTS.withApples(200)))
                .hasMessageContaining("200 apples do not fit");
        assertThatThrownBy(() -> DigPresets.mrDoScene(
                        0, DEFAULTS.withClusters(-1).withApples(-2).withCreeps(0)))
                .hasMessageContainingAll("scene: 0", "clusters: -1", "apples: -2", "creeps: 0");
    }

    @Test
    void tenLayoutsRepeatWhileTheNestGrowsToTen() {
        assertThat(List.of(DigPresets.MR_DO_COLS, DigPresets.MR_DO_ROWS)).containsExactly(12, 13);
        assertThat(DigCombat.createDigCombat(PRESET).roundIndex(11)).isZero();
        assertThat(DigPresets.mrDoScene(13).map())
                .isEqualTo(DigPresets.mrDoScene(3).map());
        assertThat(IntStream.rangeClosed(1, 12)
                        .map(scene ->
                                DigPresets.mrDoScene(scene).nest().orElseThrow().count()))
                .containsExactly(6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 10, 10);
    }

    @Test
    void oneTunnelJoinsThePlayerTheNestAndTheLetterCarriers() {
        assertThat(PRESET.rounds()).allSatisfy(scene -> {
            assertThat(scene.player()).contains(Cell.of(5, 12));
            assertThat(scene.nest().orElseThrow().at()).isEqualTo(Cell.of(5, 6));

            Set<Cell> unreached = new HashSet<>(Plot.block(
                    Cell.of(0, 0), scene.map().get(0).length(), scene.map().size()));
            unreached.removeIf(cell -> scene.map().get(cell.y()).charAt(cell.x()) != '.');
            assertThat(unreached)
                    .contains(Cell.of(5, 6), PRESET.extra().orElseThrow().spawn());
            flood(Cell.of(5, 12), unreached);
            assertThat(unreached).isEmpty();
        });
    }

    @Test
    void aBlockOfCherriesDugOutInOnePassPays850() {
        DigRound scene = DigRound.builder()
                .map(DigPresets.mrDoScene(1).map())
                .items(Plot.items(List.of(Plot.block(Cell.of(6, 10), 4, 2)), "cherry", "cluster"))
                .player(Cell.of(5, 10))
                .build();
        DigCombat game = DigCombat.createDigCombat(PRESET.withRounds(scene));

        walk(game, Direction.RIGHT, Cell.of(9, 10));
        walk(game, Direction.DOWN, Cell.of(9, 11));
        game.tick(1.5, DigInput.of(Direction.LEFT, false));

        assertThat(game.score()).isEqualTo(850);
        assertThat(PRESET.cherries().orElseThrow())
                .extracting(CherryDef::score, CherryDef::streak, CherryDef::gapSeconds)
                .containsExactly(50L, 8, 0.5);
    }

    @Test
    void thePoints() {
        assertThat(PRESET.enemies().values())
                .allSatisfy(kind -> assertThat(kind.score()).containsExactly(500L));
        assertThat(PRESET.objectKinds().get("apple").crushScores()).containsExactly(1000L, 2000L, 4000L, 6000L, 8000L);
        assertThat(PRESET.diamond().orElseThrow())
                .extracting(DiamondDef::score, DiamondDef::fromRound)
                .containsExactly(8000L, 1);
        assertThat(PRESET.extra().orElseThrow())
                .extracting(ExtraDef::letters, ExtraDef::everyScore, ExtraDef::extraLife)
                .containsExactly("EXTRA", 5000L, true);
        assertThat(PRESET.clearWhen())
                .containsExactlyInAnyOrder(
                        ClearCondition.CHERRIES, ClearCondition.ENEMIES, ClearCondition.EXTRA, ClearCondition.DIAMOND);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 1000",
        "2, 2, 1500",
        "3, 3, 2000",
        "4, 4, 2500",
        "5, 6, 3000",
        "7, 8, 3500",
        "9, 10, 4000",
        "11, 12, 4500",
        "13, 15, 5000",
        "16, 18, 6000",
        "19, 21, 7000",
        "22, 22, 8000"
    })
    void theFoodOfEachScene(int firstScene, int lastScene, long points) {
        List<Long> table = PRESET.nest().orElseThrow().foodScores();

        assertThat(table).hasSize(22);
        assertThat(table.subList(firstScene - 1, lastScene)).containsOnly(points);
    }

    @Test
    void applesArePushedAndSurviveAFallOfOneCell() {
        assertThat(PRESET.objectKinds().get("apple"))
                .extracting(DigObjectKind::breakAfter, DigObjectKind::pushable)
                .containsExactly(2, true);
        assertThat(PRESET.player().pushes()).isTrue();
        assertThat(kindsThat(EnemyKindDef::pushes)).contains("creep");
    }

    @Test
    void whatEachMonsterDoes() {
        NestDef nest = PRESET.nest().orElseThrow();

        assertThat(nest.kind()).isEqualTo("creep");
        assertThat(nest.summons()).containsExactly(SummonDef.of("blue", 3));
        assertThat(nest.leaves()).contains("apple");
        assertThat(PRESET.enemies().get("creep").transform().map(TransformDef::into))
                .contains("digger");
        assertThat(kindsThat(kind -> kind.digs() && kind.eatsItems())).containsExactly("digger");
        assertThat(kindsThat(EnemyKindDef::freezable)).containsExactly("creep", "digger");
        assertThat(kindsThat(EnemyKindDef::eatsObjects)).containsExactly("alphamonster", "blue");
        assertThat(kindsThat(kind -> kind.speedPerRound() > 0 && !kind.ghosts()))
                .hasSize(4);
    }

    private static Stream<String> kindsThat(Predicate<EnemyKindDef> trait) {
        return PRESET.enemies().keySet().stream()
                .filter(name -> trait.test(PRESET.enemies().get(name)))
                .sorted();
    }

    private static void assertHolds(DigRound scene, int clusters, int apples) {
        assertThat(scene.items().stream()
                        .collect(Collectors.groupingBy(ItemSpawn::group))
                        .values())
                .hasSize(clusters)
                .allSatisfy(cluster ->
                        assertThat(cluster).map(ItemSpawn::kind).hasSize(8).containsOnly("cherry"));
        assertThat(scene.objects()).map(ObjectSpawn::kind).hasSize(apples).containsOnly("apple");
    }

    private static void flood(Cell from, Set<Cell> unreached) {
        if (unreached.remove(from)) {
            Stream.of(Direction.values()).forEach(way -> flood(from.neighbor(way), unreached));
        }
    }

    private static void walk(DigCombat game, Direction way, Cell to) {
        PlayerState player = game.state().player();
        while (Math.abs(player.x() - to.x()) + Math.abs(player.y() - to.y()) > 0.05 && game.stepCount() < 600) {
            game.step(DigInput.of(way, false));
            player = game.state().player();
        }
    }
}
