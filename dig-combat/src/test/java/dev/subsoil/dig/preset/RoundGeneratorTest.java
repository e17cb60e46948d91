package dev.subsoil.dig.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.DigRound;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class RoundGeneratorTest {
    @Property(tries = 300, seed = "1")
    void givesAValidRoundOrAReadableRefusal(@ForAll long seed) {
        Random random = new Random(Rng.seeded(seed).nextLong());
        int cols = 5 + random.nextInt(random.nextBoolean() ? 8 : 60);
        int rows = 5 + random.nextInt(random.nextBoolean() ? 8 : 60);
        int crowd = 1 + cols * rows / (1 + random.nextInt(8));
        DigGeneration wish = DigGeneration.builder()
                .cols(cols)
                .rows(rows)
                .enemies(Map.of("seep", random.nextInt(crowd), "arcmite", random.nextInt(3)))
                .objects(random.nextInt(crowd))
                .clusters(random.nextInt(1 + crowd / 8))
                .itemKind("nugget")
                .tunnelLength(1 + random.nextInt(9))
                .intro(random.nextBoolean())
                .surface(random.nextBoolean())
                .player(
                        random.nextBoolean()
                                ? Optional.empty()
                                : Optional.of(Cell.of(random.nextInt(cols), random.nextInt(rows))))
                .build();
        boolean fits = true;
        try {
            assertValid(wish, DigPresets.generateDigRound(wish, seed), seed);
        } catch (InvalidDataException refusal) {
            fits = false;
            assertThat(refusal).hasMessageContaining(" do not fit in " + cols + " x " + rows);
        }
        Statistics.collect(fits);
        Statistics.coverage(coverage ->
                List.of(true, false).forEach(outcome -> coverage.check(outcome).count(count -> count > 10)));
    }

    private static void assertValid(DigGeneration wish, DigRound round, long seed) {
        assertThat(DigPresets.generateDigRound(wish, seed)).isEqualTo(round);
        assertThat(round.enemies())
                .hasSize(wish.enemies().get("seep") + wish.enemies().get("arcmite"));
        assertThat(round.objects()).hasSize(wish.objects());
        assertThat(round.items())
                .hasSize(8 * wish.clusters())
                .allMatch(item -> item.kind().equals(wish.itemKind()));
        Cell start = round.player().orElseThrow();
        List<Cell> cells = new ArrayList<>(List.of(start));
        round.enemies().forEach(enemy -> cells.add(enemy.at()));
        assertThat(cells.subList(1, cells.size()))
                .noneMatch(cell -> Math.abs(cell.x() - start.x()) <= 1 && Math.abs(cell.y() - start.y()) <= 1);
        round.objects().forEach(object -> cells.add(object.at()));
        round.items().forEach(item -> cells.add(item.at()));
        assertThat(new HashSet<>(cells)).hasSameSizeAs(cells);

        DigPresetsTest.assertObjectsStartSupported(
                DigPresets.deepMinePreset().withRounds(round).withLoopFrom(0).withVegetable(Optional.empty()));
    }

    @Test
    void aModestRoundFitsEverySize() {
        for (int side = 5; side <= 64; side++) {
            DigGeneration wish = DigGeneration.builder()
                    .cols(side)
                    .rows(69 - side)
                    .enemies(Map.of("seep", 2, "arcmite", 1))
                    .objects(3)
                    .build();

            assertValid(wish, DigPresets.generateDigRound(wish), 1);
        }
    }

    @Test
    void refusalsNameTheCause() {
        DigGeneration small = DigGeneration.builder()
                .cols(5)
                .rows(5)
                .putEnemies("seep", 40)
                .objects(0)
                .build();

        assertThatThrownBy(() -> DigPresets.generateDigRound(small))
                .hasMessageContaining("40 enemies do not fit in 5 x 5");
        assertThatThrownBy(() -> DigPresets.generateDigRound(small.withCols(4).withObjects(-1)))
                .hasMessageContainingAll("cols: 4 is out of range; it must be 5 to 64", "objects: -1");
    }
}
