package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardMetricsTest {
    @Test
    void matchesFiguresComputedByOtherPrograms() {
        assertThat(Fixtures.jsonLines(Fixtures.resource("boards.jsonl")))
                .hasSize(140)
                .allSatisfy(row -> {
                    BoardMetrics metrics = BoardMetrics.of(Board.parse(Fixtures.rows(row)));
                    assertThat(List.of(metrics.bbbv(), metrics.openings(), metrics.islands()))
                            .containsExactly(
                                    row.get("bbbv").asInt(),
                                    row.get("openings").asInt(),
                                    row.get("islands").asInt());
                });
    }

    /** Widths run across the multiples of 64, where a row meets the end of a word. */
    @Test
    void eachRevealOfAPerfectPlayerSolvesExactlyOneOfThe3bv() {
        for (int width = 1; width <= 130; width++) {
            BoardConfig config =
                    BoardConfig.of(width, 2 + width % 5, 1 + width / 2).withSeed(width);
            Board layout = Board.create(config).reveal(Cell.of(0, 0)).board();
            List<Cell> zerosFirst = Fixtures.cells(layout).stream()
                    .filter(cell -> !layout.isMine(cell))
                    .sorted(Comparator.comparing(layout::adjacentMines))
                    .toList();
            Board board = layout.covered();
            int reveals = 0;
            for (Cell cell : zerosFirst) {
                reveals += board.isRevealed(cell) ? 0 : 1;
                board = board.reveal(cell).board();
                assertThat(BoardMetrics.of(board).solvedBbbv()).isEqualTo(reveals);
            }
            assertThat(BoardMetrics.of(layout).bbbv()).isEqualTo(reveals);
        }
    }
}
