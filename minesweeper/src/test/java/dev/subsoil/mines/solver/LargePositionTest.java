package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargePositionTest {
    @Test
    void aMillionCellsDoNotOverflow() {
        PlayerView view =
                PlayerView.of(1000, 1000, 200_000, cell -> cell.equals(Cell.of(5, 5)) ? Tile.THREE : Tile.HIDDEN);
        Probabilities odds = Solver.probabilities(view);
        assertThat(odds.isExact()).isTrue();
        assertThat(odds.at(4, 4)).isCloseTo(3 / 8.0, within(1e-12));
        assertThat(odds.at(999, 999)).isCloseTo(199_997 / 999_991.0, within(1e-12));
    }

    @Test
    void oneRegionWithMoreLayoutsThanADoubleHoldsIsExact() {
        // Each column holds one mine, above or below: 2^3001 layouts.
        String hidden = "?".repeat(3001);
        PlayerView view = PlayerView.parse(hidden + "\n2" + "3".repeat(2999) + "2\n" + hidden, 3001);
        Probabilities odds = Solver.probabilities(view);
        assertThat(odds.isExact()).isTrue();
        assertThat(odds.at(0, 0)).isCloseTo(0.5, within(1e-12));
        assertThat(odds.at(1700, 2)).isCloseTo(0.5, within(1e-12));
    }

    @Test
    void aChanceTooSmallForADoubleIsStillNoCertainty() {
        // From the left, the columns hold 1, 1, 1 mines over and over, or 2, 0, 1, or 0, 2, 1. The first has 2^2000
        // times the layouts of the others, and only they leave the last column with no mine or with two. The cell
        // past the end makes up the total.
        String hidden = "?".repeat(3001);
        String numbers = "2" + "3".repeat(2999) + "?";
        PlayerView view = PlayerView.parse(hidden + "?\n" + numbers + "?\n" + hidden + "?", 3001);
        Probabilities odds = Solver.probabilities(view);
        assertThat(odds.isExact()).isTrue();
        assertThat(odds.at(3001, 0)).isPositive().isLessThan(1e-70);
        assertThat(odds.safeCells()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 601, 900, 1200})
    void manyRegionsShareTheTotalExactly(int mines) {
        // Each group holds one mine in the middle or two at the ends, so the total fixes how many hold two.
        PlayerView view = PlayerView.parse("?1?1?".repeat(600), mines);
        Probabilities odds = Solver.probabilities(view);
        assertThat(odds.isExact()).isTrue();
        assertThat(odds.at(1500, 0)).isCloseTo((mines - 600) / 600.0, within(1e-12));
        assertThat(odds.safeCells()).hasSize(mines == 600 ? 1200 : mines == 1200 ? 600 : 0);
    }

    @Test
    void anEstimateSaysSoStaysNearAndClaimsNoFalseCertainty() {
        for (long budget : new long[] {0, 20_000}) {
            int estimates = 0;
            for (JsonNode position : Scenes.referencePositions()) {
                PlayerView view = Scenes.view(position);
                Probabilities exact = Solver.probabilities(view);
                Probabilities rough = Solver.probabilities(view, budget);
                estimates += rough.isExact() ? 0 : 1;
                assertThat(exact.safeCells()).containsAll(rough.safeCells());
                assertThat(exact.mineCells()).containsAll(rough.mineCells());
                double meanError = Scenes.cells(view).stream()
                        .mapToDouble(cell -> Math.abs(rough.at(cell) - exact.at(cell)))
                        .average()
                        .orElseThrow();
                assertThat(meanError).isLessThan(view.totalMines() < 99 ? 0.1 : 0.05);
            }
            assertThat(estimates).isPositive();
        }
    }

    @Test
    @Tag("soak")
    void aTangledFrontierIsAnsweredInA256MegabyteHeap() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-Xmx256m", "-cp", System.getProperty("java.class.path"), Tangled.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(child.getInputStream()).asString(StandardCharsets.UTF_8).endsWith("answered");
        assertThat(child.waitFor()).isZero();
    }

    static final class Tangled {
        private Tangled() {}

        public static void main(String[] args) {
            for (int mines : new int[] {2000, 3500}) {
                Board board = Scenes.laid(100, 100, mines, 1);
                check(board, Scenes.lattice(board));
                // A snake: every fourth row, joined at alternate ends.
                check(board, Scenes.showing(board, c -> c.y() % 4 == 1 || c.x() == (c.y() % 8 < 4 ? 1 : 98)));
            }
            System.out.print("answered");
        }

        private static void check(Board board, PlayerView view) {
            Probabilities odds = Solver.probabilities(view);
            assertThat(odds.safeCells()).noneMatch(board::isMine);
            assertThat(odds.mineCells()).allMatch(board::isMine);
            assertThat(Scenes.cells(view).stream().mapToDouble(odds::at).sum())
                    .isCloseTo(board.mineCount(), within(0.03 * board.mineCount()));
            Hint hint = Solver.hint(view).orElseThrow();
            assertThat(hint.risk()).isEqualTo(odds.at(hint.cell()));
            assertThat(odds.at(Solver.bestMove(view))).isLessThan(0.2);
        }
    }
}
