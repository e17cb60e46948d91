package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.Geometries.Mix;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tiling;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The solver and the coach on each mix of tiling, wrap and holes. */
class OtherBoardsTest {
    private static final String MIXES = "dev.subsoil.mines.view.Geometries#mixes";
    private static final Cell FIRST = Cell.of(0, 0);

    private final Random random = new Random(1);

    @ParameterizedTest
    @MethodSource(MIXES)
    void theOddsAreThoseOfBruteForceAndEveryCertainCellIsExplained(Mix mix) {
        for (int i = 0; i < 120; i++) {
            PlayerView view = Scenes.partlyShown(mix.smallBoard(random), random);
            BruteForce truth = new BruteForce(view);
            Probabilities odds = Solver.probabilities(view);
            for (Cell cell : truth.hidden()) {
                double risk = truth.risk(cell);
                assertThat(odds.at(cell))
                        .as("%s of%n%s", cell, view)
                        .isCloseTo(risk, within(risk % 1 == 0 ? 0 : 1e-12));
                Optional<Explanation> why = Solver.explain(view, cell);
                assertThat(why.isPresent()).isEqualTo(risk % 1 == 0);
                why.ifPresent(found -> StepChecker.check(view, Set.of(), found));
            }
            assertThat(odds.safeCells()).allMatch(truth.hidden()::contains);
        }
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void aPositionIsRefusedJustWhenNoLayoutFits(Mix mix) {
        int impossible = 0;
        for (int i = 0; i < 150; i++) {
            PlayerView view = Scenes.tampered(Scenes.partlyShown(mix.smallBoard(random), random), random);
            if (new BruteForce(view).layoutCount() > 0) {
                assertThat(Solver.probabilities(view).isExact()).isTrue();
            } else {
                impossible++;
                assertThatThrownBy(() -> Solver.probabilities(view)).isInstanceOf(ImpossiblePositionException.class);
            }
        }
        assertThat(impossible).isBetween(20, 130);
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void aHintIsTheSimplestThereIsAndAGuessIsPerfectInASmallEndgame(Mix mix) {
        for (int i = 0; i < 50; i++) {
            PlayerView view = Scenes.partlyShown(mix.smallBoard(random), random);
            Solver.hint(view).ifPresent(hint -> {
                Checker.confirm(view, hint);
                StepChecker.check(view, Set.of(), hint);
                assertThat(hint.grade()).as("%s", view).isEqualTo(HintTest.simplestGrade(view));
                BruteForce truth = new BruteForce(view);
                if (hint.grade() == Grade.GUESS && truth.layoutCount() <= 40) {
                    assertThat(truth.hidden()).allMatch(cell -> truth.winsAfter(cell) <= truth.winsAfter(hint.cell()));
                }
            });
        }
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void aNoGuessBoardIsFinishedByTheCheckerAtItsGrade(Mix mix) {
        for (int seed = 0; seed < 6; seed++) {
            Geometry board = mix.board(10, 8, random);
            int count = board.cellCount() / 5;
            List<Cell> mines = NoGuess.generate(board, count, FIRST, seed, Grade.SINGLE, Grade.MINE_COUNT);
            assertThat(mines)
                    .hasSize(count)
                    .allMatch(board::contains)
                    .doesNotContainAnyElementsOf(board.neighbors(FIRST));
            assertThat(Checker.play(board, mines, FIRST))
                    .isLessThan(Grade.GUESS)
                    .isEqualTo(Solver.difficulty(board, mines, FIRST));
        }
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void aWholeGameGoesAsItDoesMoveByMove(Mix mix) {
        Solver solver = Solver.withEffort(Effort.MEDIUM);
        for (int game = 0; game < 6; game++) {
            Geometry board = mix.board(10, 8, random);
            Set<Cell> mines = Scenes.scattered(board, 13, random);
            Set<Cell> open = new HashSet<>();
            List<Cell> moves = List.of(FIRST);
            while (!moves.isEmpty() && moves.stream().noneMatch(mines::contains)) {
                assertThat(moves).allMatch(board::contains).allMatch(open::add);
                moves = solver.nextMoves(Scenes.showing(board, mines, open::contains));
            }
            assertThat(solver.play(board, mines, FIRST).won()).isEqualTo(moves.isEmpty());
        }
    }

    @Test
    void aShapeInPiecesHasItsMinesInTheFirstCellsPiece() {
        Geometry islands = Geometry.ofShape(List.of(".....X..", ".....X..", ".....X..", ".....X.."));
        List<Cell> mines = NoGuess.generate(islands, 3, FIRST, 1, Grade.SINGLE, Grade.MINE_COUNT);
        assertThat(Checker.play(islands, mines, FIRST)).isEqualTo(Grade.MINE_COUNT);
        assertThatThrownBy(() -> NoGuess.generate(islands, 8, Cell.of(7, 0), 1, Grade.SINGLE, Grade.MINE_COUNT))
                .hasMessageContaining("Its shape is in pieces, so all the mines must fit among the 8 cells");
        assertThatThrownBy(() -> NoGuess.generate(islands, 3, Cell.of(5, 0), 1, Grade.SINGLE, Grade.PAIR))
                .hasMessageContaining("(5,0) is a hole");
    }

    @Test
    void aBoardTooDenseForAnOpeningFillsOnlyTheFirstCellsOwnNeighbours() {
        Geometry hex = Geometry.of(3, 3).withTiling(Tiling.HEX);
        assertThat(NoGuess.generate(hex, 8, Cell.of(1, 1), 1, Grade.SINGLE, Grade.MINE_COUNT))
                .hasSize(8)
                .doesNotContain(Cell.of(1, 1));
    }
}
