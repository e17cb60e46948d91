package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.solver.Wording;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameHintsTest {
    @ParameterizedTest
    @CsvSource({"SAFE, 0, 0", "OPENING, 4, 4"})
    void theFirstHintIsAProtectedCellAndMarksNothing(FirstClick policy, int x, int y) {
        MinesweeperGame game =
                MinesweeperGame.create(BoardConfig.of(9, 9, 70).withSeed(1).withFirstClick(policy));

        Hint hint = game.hint().orElseThrow();
        game.step(MinesInput.reveal(hint.cell()));

        assertThat(List.of(hint.reason(), hint.cell(), hint.risk()))
                .containsExactly(Hint.Reason.FIRST_MOVE, Cell.of(x, y), 0.0);
        assertThat(game.status()).isEqualTo(BoardStatus.PLAYING);
        assertThat(game.isAssisted()).isFalse();
    }

    @Test
    void anUnprotectedFirstMoveIsAGuess() {
        BoardConfig risky = BoardConfig.of(4, 1, 1).withSeed(1).withFirstClick(FirstClick.UNPROTECTED);

        for (Board board : List.of(Board.create(risky), Board.parse("*..."))) {
            assertThat(MinesweeperGame.of(board).hint().orElseThrow().risk()).isEqualTo(0.25);
        }
    }

    @Test
    void afterUndoingTheFirstRevealTheHintLeadsBackToIt() {
        MinesweeperGame game =
                MinesweeperGame.create(BoardConfig.expert().withSeed(1).withNoGuess(true));
        List.of(MinesInput.toggleFlag(Cell.of(9, 9)), MinesInput.reveal(Cell.of(2, 7)), MinesInput.UNDO)
                .forEach(game::step);

        assertThat(game.hint().orElseThrow().safe()).containsExactly(Cell.of(2, 7));
    }

    @Test
    void aMineThatWasTakenBackIsNotOffered() {
        MinesweeperGame game = MinesweeperGame.of(Board.parse("*..."));
        List.of(MinesInput.reveal(Cell.of(0, 0)), MinesInput.UNDO).forEach(game::step);

        assertThat(game.hint().orElseThrow().grade()).isEqualTo(Grade.GUESS);
    }

    @Test
    void aFlagOnTheFirstMoveIsPointedOut() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.beginner().withSeed(1));
        game.step(MinesInput.toggleFlag(Cell.of(0, 0)));

        assertThat(game.hint().orElseThrow().wrongFlags()).containsExactly(Cell.of(0, 0));
    }

    @Test
    void theFirstHintIsWordedLikeAnyOther() {
        Wording wording = Wording.german().withCellNames(cell -> "A1");

        assertThat(MinesweeperGame.create(BoardConfig.beginner().withSeed(1))
                        .hint(wording)
                        .orElseThrow()
                        .sentence())
                .isEqualTo("Beginne auf A1; als erster Zug ist das sicher.");
    }

    @Test
    void askingWhyMarksTheGameEvenIfTheCellIsInDoubt() {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(".*.*."));
        assertThat(game.explain(Cell.of(1, 0))).isEmpty();
        List.of(MinesInput.reveal(Cell.of(0, 0)), MinesInput.PAUSE).forEach(game::step);
        assertThat(game.explain(Cell.of(1, 0))).isEmpty();
        game.step(MinesInput.RESUME);
        assertThat(game.explain(Cell.of(0, 0))).isEmpty();
        assertThat(game.isAssisted()).isFalse();

        assertThat(game.explain(Cell.of(2, 0))).isEmpty();

        assertThat(game.isAssisted()).isTrue();
        assertThat(game.explain(Cell.of(1, 0)).orElseThrow().mine()).isTrue();
    }

    @Test
    void aHintBuildsOnAMineThatCostALife() {
        Board board = Board.parse("*...*.");
        MinesweeperGame game =
                MinesweeperGame.of(board.withConfig(board.config().withLives(2)));
        List.of(MinesInput.reveal(Cell.of(1, 0)), MinesInput.reveal(Cell.of(0, 0)))
                .forEach(game::step);

        Hint hint = game.hint().orElseThrow();

        assertThat(hint.sentence()).isEqualTo("The 1 at (1,0) already has its mine, at (0,0), so (2,0) is safe.");
        assertThat(hint.minesToFind()).isEqualTo(1);
        assertThat(Solver.explain(game.view(), Cell.of(0, 0))).isEmpty();
    }

    @Test
    void theOddsMarkTheGameAndAreWithheldInAPause() {
        MinesweeperGame game = MinesweeperGame.of(Board.parse("*.."));
        assertThat(game.probabilities()).isEmpty();
        List.of(MinesInput.reveal(Cell.of(1, 0)), MinesInput.PAUSE).forEach(game::step);
        assertThat(game.probabilities()).isEmpty();
        assertThat(game.hint()).isEmpty();
        assertThat(game.isAssisted()).isFalse();

        game.step(MinesInput.RESUME);

        assertThat(game.probabilities().orElseThrow().at(Cell.of(0, 0))).isEqualTo(0.5);
        assertThat(game.isAssisted()).isTrue();
    }
}
