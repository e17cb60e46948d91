package dev.subsoil.mines.internal.fair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.solver.BruteForce;
import dev.subsoil.mines.solver.Scenes;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.Geometries.Mix;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RedealerTest {
    private static final int DRAWS_A_LAYOUT = 40;

    private final Random random = new Random(1);
    private final Rng rng = Rng.seeded(1);

    /** Pearson's statistic, summed over positions, and its degrees of freedom. */
    private double chiSquared;

    private int freedom;

    @ParameterizedTest
    @MethodSource("dev.subsoil.mines.view.Geometries#mixes")
    void everyLayoutThatFitsIsEquallyLikely(Mix mix) {
        while (freedom < 600) {
            PlayerView view = Scenes.partlyShown(mix.smallBoard(random), random);
            BruteForce truth = new BruteForce(view);
            assertThat(new Redealer(view).anyCellIsSafe())
                    .isEqualTo(truth.hidden().stream().anyMatch(cell -> truth.risk(cell) == 0));
            if (truth.layoutCount() <= 150) {
                tally(view, truth.hidden().get(random.nextInt(truth.hidden().size())), random.nextBoolean());
            }
        }
        assertEven();
    }

    @Test
    void regionsThatShareOutTheMineTotalAreDrawnEvenly() {
        PlayerView threeRegions = PlayerView.parse("?1?1??1?1??1?1????", 6);
        for (int x : new int[] {15, 16, 17}) {
            tally(threeRegions, Cell.of(x, 0), false);
            tally(threeRegions, Cell.of(x, 0), true);
        }
        assertEven();
    }

    private void tally(PlayerView view, Cell cell, boolean mine) {
        List<Set<Cell>> fitting = new BruteForce(view)
                .layouts().stream()
                        .filter(layout -> layout.contains(cell) == mine)
                        .toList();
        Grid grid = new Grid(view.geometry());
        Layout unused = Layout.of(grid, index -> false);
        Redealer redealer = new Redealer(view);
        if (fitting.isEmpty()) {
            Rng before = rng.copy();
            assertThat(redealer.redeal(unused, grid.index(cell), mine, rng)).isEmpty();
            assertThat(rng.snapshot()).isEqualTo(before.snapshot());
            return;
        }
        Map<Set<Cell>, Integer> seen = new HashMap<>();
        for (int i = 0; i < DRAWS_A_LAYOUT * fitting.size(); i++) {
            seen.merge(
                    minesOf(redealer.redeal(unused, grid.index(cell), mine, rng).orElseThrow()), 1, Integer::sum);
        }
        assertThat(seen.keySet()).isEqualTo(Set.copyOf(fitting));
        seen.values().forEach(times -> chiSquared += Math.pow(times - DRAWS_A_LAYOUT, 2) / DRAWS_A_LAYOUT);
        freedom += fitting.size() - 1;
    }

    private void assertEven() {
        assertThat(chiSquared).isCloseTo(freedom, within(4 * Math.sqrt(2.0 * freedom)));
    }

    private static Set<Cell> minesOf(Layout layout) {
        return layout.grid().geometry().cells().stream()
                .filter(cell -> layout.isMine(layout.grid().index(cell)))
                .collect(Collectors.toSet());
    }

    @Test
    void onABoardWithMoreLayoutsThanADoubleHoldsMinesFallAsTheOddsSay() {
        String rest = ("\n" + "-".repeat(60)) + ("\n" + "?".repeat(60)).repeat(40);
        PlayerView view = PlayerView.parse("?1?1?" + "-".repeat(55) + rest, 600);
        Layout unused = Layout.of(new Grid(view.geometry()), index -> false);
        Redealer redealer = new Redealer(view);
        int inTheMiddle = 0;
        for (int i = 0; i < 1000; i++) {
            Layout layout = redealer.redeal(unused, 200, false, rng).orElseThrow();
            assertThat(layout.mineCount()).isEqualTo(600);
            inTheMiddle += layout.isMine(2) ? 1 : 0;
        }
        // C(2399, 599) layouts have the middle mine, and C(2399, 598) the two outer ones: 1801 to 599.
        assertThat(inTheMiddle).isCloseTo(750, within(55));
    }

    /** Replays of fair games depend on these draws, so the figure must never change. */
    @Test
    void theSameGeneratorDrawsTheSameLayoutsInEveryRelease() {
        Checksum drawn = new Checksum();
        for (Mix mix : Geometries.mixes()) {
            for (int side : new int[] {16, 40}) {
                Geometry board = mix.board(side, side, random);
                Set<Cell> mines = Scenes.scattered(board, side * side / 5, random);
                PlayerView view = Scenes.showing(board, mines, cell -> cell.y() < 12 && random.nextInt(3) == 0);
                Grid grid = new Grid(board);
                Layout present = Layout.of(grid, index -> mines.contains(grid.cell(index)));
                for (long budget : new long[] {0, 1_000_000}) {
                    new Redealer(view, budget)
                            .redeal(present, grid.index(mines.iterator().next()), false, rng)
                            .ifPresent(layout -> drawn.add(layout.toString().hashCode()));
                }
            }
        }
        assertThat(drawn.value()).isEqualTo(-8644113745027510285L);
    }

    @Test
    void aPositionTooTangledToCountIsLaidAgainNearTheCell() {
        Geometry board = Geometry.of(41, 41);
        Set<Cell> mines = Scenes.scattered(board, 400, random);
        PlayerView view = Scenes.showing(board, mines, cell -> cell.x() % 2 == 1 && cell.y() % 2 == 1);
        long budget = 100_000;
        assertThat(Solver.probabilities(view, budget).isExact()).isFalse();
        Grid grid = new Grid(board);
        Layout present = Layout.of(grid, index -> mines.contains(grid.cell(index)));
        int saved = 0;
        for (Cell mine : mines.stream().sorted().limit(20).toList()) {
            Optional<Layout> other = new Redealer(view, budget).redeal(present, grid.index(mine), false, rng);
            if (other.isPresent()) {
                saved++;
                assertThat(minesOf(other.get())).doesNotContain(mine);
                assertThat(Scenes.showing(
                                board,
                                minesOf(other.get()),
                                cell -> view.tile(cell).isNumber()))
                        .isEqualTo(view);
            }
        }
        assertThat(saved).isGreaterThan(15);
    }
}
