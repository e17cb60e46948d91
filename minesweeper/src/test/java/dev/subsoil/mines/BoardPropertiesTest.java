package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Cell;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.mines.view.Geometries;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardPropertiesTest {
    @Property(tries = 300, seed = "1")
    @Sampled
    void theBoardAgreesWithANaiveModel(@ForAll long seed) {
        assertAgreesWithTheModel(Fixtures.randomConfigWithLayingOptions(seed), new Random(seed));
    }

    @ParameterizedTest
    @MethodSource("dev.subsoil.mines.view.Geometries#mixes")
    void itAgreesOnEachMixOfGridWrapAndHoles(Geometries.Mix mix) {
        for (int seed = 0; seed < 25; seed++) {
            assertAgreesWithTheModel(Fixtures.randomConfigOn(mix, seed * 7919L), new Random(seed));
        }
    }

    /** The model is told where the mines lie after each move, so one that moves them must keep every number true. */
    private static void assertAgreesWithTheModel(BoardConfig config, Random random) {
        Board board = Board.create(config);
        List<Cell> cells = Fixtures.cells(board);
        NaiveBoard model = new NaiveBoard(cells, board.config());
        model.mines = Set.copyOf(board.mines());
        board.config().start().ifPresent(model::reveal);
        for (int turn = 0; turn < 80; turn++) {
            Cell cell = cells.get(random.nextInt(cells.size()));
            int kind = board.isMine(cell) && random.nextInt(10) > 0 ? 0 : random.nextInt(7);
            String before = board.view().toText();
            Move move = kind == 0
                    ? board.toggleFlag(cell)
                    : kind < 3 ? board.chord(cell) : kind < 6 ? board.reveal(cell) : board.flagAround(cell);
            Set<Cell> opened = new HashSet<>(model.open);
            model.mines = Set.copyOf(move.board().mines());
            if (!model.status().isOver()) {
                Consumer<Cell> same = kind == 0
                        ? model::toggleFlag
                        : kind < 3 ? model::chord : kind < 6 ? model::reveal : model::flagAround;
                same.accept(cell);
            }
            assertThat(board.view().toText()).as("the old board").isEqualTo(before);
            board = move.board();
            assertThat(board.view().toText().replace("\n", "").replace("-", ""))
                    .isEqualTo(cells.stream().map(c -> "" + model.symbol(c)).collect(Collectors.joining()));
            assertThat(board.status()).isEqualTo(model.status());
            assertThat(board.minesLeft()).isEqualTo(board.mineCount() - model.minesFound());
            assertThat(board.lives()).isEqualTo(board.config().lives() - model.triggered.size());
            assertThat(move.changed()).isEqualTo(!board.view().toText().equals(before));
            for (MinesEvent event : move.events()) {
                if (event instanceof MinesEvent.CellsRevealed revealed) {
                    revealed.cells().forEach(c -> assertThat(opened.add(c)).isTrue());
                }
            }
            assertThat(opened).isEqualTo(model.open);
            assertThat(MinesJson.readBoard(MinesJson.write(board))).isEqualTo(board);
        }
    }

    @Property(tries = 60, seed = "2")
    void theFirstClickKeepsItsPolicyAtEveryDensity(@ForAll long seed) {
        BoardConfig config = Fixtures.randomConfigOfAnyKind(seed)
                .withStart(Optional.empty())
                .withMinBbbv(OptionalInt.empty())
                .withMaxBbbv(OptionalInt.empty());
        List<Cell> cells = Fixtures.cells(Board.create(config));
        Cell first = cells.get(Math.floorMod(seed, cells.size()));
        int beyondTheBlock =
                cells.size() - 1 - new NaiveBoard(cells, config).around(first).size();
        for (int mines = 1; mines < cells.size(); mines++) {
            for (FirstClick policy : FirstClick.values()) {
                Board board = Board.create(config.withMines(mines).withFirstClick(policy))
                        .reveal(first)
                        .board();
                assertThat(cells.stream().filter(board::isMine).count()).isEqualTo(mines);
                assertThat(board.isMine(first) && policy != FirstClick.UNPROTECTED)
                        .isFalse();
                if (policy == FirstClick.OPENING) {
                    assertThat(board.adjacentMines(first)).isEqualTo(Math.max(0, mines - beyondTheBlock));
                }
            }
        }
    }

    /** The limits are the chi-square distribution's 99.9th percentiles for one less than the number of layouts. */
    @ParameterizedTest
    @CsvSource({"UNPROTECTED, 3, 84, 128.6", "SAFE, 3, 56, 93.2", "OPENING, 2, 10, 27.9", "OPENING, 6, 3, 13.8"})
    void everyAllowedLayoutIsEquallyLikely(FirstClick policy, int mines, int layouts, double limit) {
        int games = 20_000;
        Map<String, Integer> seen = new HashMap<>();
        for (int seed = 0; seed < games; seed++) {
            Board board = Board.create(
                    BoardConfig.of(3, 3, mines).withFirstClick(policy).withSeed(seed));
            seen.merge(board.reveal(Cell.of(0, 0)).board().toLayoutText(), 1, Integer::sum);
        }
        double expected = (double) games / layouts;
        assertThat(seen).hasSize(layouts);
        assertThat(seen.values().stream()
                        .mapToDouble(n -> (n - expected) * (n - expected) / expected)
                        .sum())
                .isLessThan(limit);
    }

    @Test
    void aSafeStartSpreadsMinesEvenlyOverTheOtherCells() {
        Map<Cell, Integer> mined = new HashMap<>();
        for (int seed = 0; seed < 20_000; seed++) {
            Board board = Board.create(BoardConfig.of(5, 5, 5).withSeed(seed));
            board.reveal(Cell.of(2, 2)).board().mines().forEach(mine -> mined.merge(mine, 1, Integer::sum));
        }
        assertThat(mined).hasSize(24).doesNotContainKey(Cell.of(2, 2));
        mined.values().forEach(count -> assertThat(count / 20_000.0).isCloseTo(5 / 24.0, within(0.015)));
    }
}
