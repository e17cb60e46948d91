package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BestMoveTest {
    private static final Cell CORNER = Cell.of(0, 0);

    @Test
    void aSafeCellComesBeforeAnyGuess() {
        assertThat(Solver.bestMove(PlayerView.parse("?1?1?", 2))).isEqualTo(Cell.of(2, 0));
    }

    @Test
    void playOpensInACorner() {
        assertThat(Solver.bestMove(PlayerView.parse(("?".repeat(30) + "\n").repeat(16), 99)))
                .isEqualTo(CORNER);
    }

    @Test
    void aFinishedBoardHasNoMove() {
        PlayerView won = PlayerView.parse("1?1", 1);
        assertThat(Solver.withEffort(Effort.HIGH).nextMoves(won)).isEmpty();
        assertThatThrownBy(() -> Solver.bestMove(won)).hasMessageContaining("no move left");
    }

    @Test
    void smallEndgamesArePlayedPerfectlyEvenWhereThatMeansMoreRisk() {
        Random random = new Random(4);
        int riskier = 0;
        for (int checked = 0; checked < 600; ) {
            PlayerView view = Scenes.small(random);
            BruteForce truth = new BruteForce(view);
            double leastRisk =
                    truth.hidden().stream().mapToDouble(truth::risk).min().orElseThrow();
            if (truth.layoutCount() <= 60 && leastRisk > 0 && leastRisk < 1) {
                Cell move = Solver.bestMove(view);
                int best =
                        truth.hidden().stream().mapToInt(truth::winsAfter).max().orElseThrow();
                assertThat(truth.winsAfter(move)).as("%s of%n%s", move, view).isEqualTo(best);
                boolean safestLoses = truth.hidden().stream()
                        .noneMatch(cell -> truth.risk(cell) == leastRisk && truth.winsAfter(cell) == best);
                riskier += safestLoses ? 1 : 0;
                checked++;
            }
        }
        assertThat(riskier).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6})
    void theSearchOverrulesACellThatIsAMineOnlyInATrap(int mines) {
        PlayerView view = PlayerView.parse("13??1\n?????\n2???1", mines);
        BruteForce truth = new BruteForce(view);
        assertThat(truth.winsAfter(Solver.bestMove(view)))
                .isEqualTo(
                        truth.hidden().stream().mapToInt(truth::winsAfter).max().orElseThrow());
    }

    @Test
    void aFiftyFiftyThatNothingCanSettleIsTakenAtOnce() {
        // Proven mines wall in the pair in the corner, and the rest of the board is far safer.
        String rest = "?".repeat(40) + "\n";
        PlayerView view = PlayerView.parse("???" + rest + "14?" + rest + "03?" + rest + "02?" + rest, 20);
        assertThat(Solver.probabilities(view).at(30, 0)).isLessThan(0.1);
        assertThat(Solver.bestMove(view)).isEqualTo(CORNER);
    }

    @ParameterizedTest
    @EnumSource(Effort.class)
    void aWholeGameGoesAsItDoesMoveByMoveWithAFreshSolverEachTime(Effort effort) {
        Solver solver = Solver.withEffort(effort);
        for (int seed = 0; seed < 15; seed++) {
            Board board = Scenes.laid(16, 16, 52, seed).reveal(CORNER).board();
            int guesses = 0;
            while (board.status() == BoardStatus.PLAYING) {
                List<Cell> moves = solver.nextMoves(board.view());
                assertThat(moves).isEqualTo(Solver.withEffort(effort).nextMoves(board.view()));
                guesses += Solver.safeCells(board.view()).isEmpty() ? 1 : 0;
                for (Cell cell : moves) {
                    board = board.reveal(cell).board();
                }
            }
            assertThat(solver.play(16, 16, board.mines(), CORNER))
                    .isEqualTo(new Playthrough(board.status() == BoardStatus.WON, guesses));
        }
    }

    @Test
    @Tag("soak")
    void lookingAheadWinsMoreExpertGamesThanTakingTheSafestCell() {
        Solver low = Solver.withEffort(Effort.LOW);
        Solver medium = Solver.withEffort(Effort.MEDIUM);
        int games = 2000;
        int lowWins = 0;
        int mediumWins = 0;
        for (int seed = 0; seed < games; seed++) {
            List<Cell> mines = Scenes.laid(30, 16, 99, seed).mines();
            lowWins += low.play(30, 16, mines, CORNER).won() ? 1 : 0;
            mediumWins += medium.play(30, 16, mines, CORNER).won() ? 1 : 0;
        }
        assertThat(mediumWins).isGreaterThan(lowWins).isBetween(games * 38 / 100, games * 45 / 100);
    }
}
