package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Hint.Stage;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A hint's steps and stages, and that a beginner can follow its words. */
class HintStagesTest {
    private static Hint hint(String rows, int mines) {
        return Solver.hint(PlayerView.parse(rows, mines)).orElseThrow();
    }

    @Test
    void aDeductionSaysWhereToLookThenWhyThenTheAnswer() {
        Hint hint = hint("1F1??", 2);
        List<Cell> number = List.of(Cell.of(2, 0));
        assertThat(hint.stages())
                .containsExactly(
                        new Stage(Stage.Kind.WHERE, "Look at the 1 at (2,0).", number),
                        new Stage(
                                Stage.Kind.WHY,
                                "The 1 at (2,0) already has all its mines. What does that leave for its other cells?",
                                number),
                        new Stage(Stage.Kind.ANSWER, hint.sentence(), List.of(Cell.of(3, 0))));
    }

    @Test
    void aGuessHasOneStepAndNowhereToLook() {
        Hint hint = hint("?1?", 1);
        assertThat(hint.steps()).extracting(Step::kind).containsExactly(Kind.GUESS);
        assertThat(hint.stages()).extracting(Stage::kind).containsExactly(Stage.Kind.WHY, Stage.Kind.ANSWER);
    }

    @Test
    void aGameOfFairGuessingSaysThatAForcedGuessIsNoRisk() {
        Board board = Board.parse("*..").reveal(Cell.of(1, 0)).board();
        MinesweeperGame game =
                MinesweeperGame.of(board.withConfig(board.config().withGuessing(Guessing.FAIR)));
        Search<Optional<Hint>> search = game.searchHint();
        while (!search.advance()) {
            assertThat(search.isDone()).isFalse();
        }
        Hint hint = search.result().orElseThrow();
        assertThat(hint.risk()).isZero();
        assertThat(hint.sentence()).contains("guessing is fair").endsWith("try (0,0).");
        assertThat(game.hint()).contains(hint);
    }

    @Test
    void anArgumentAcrossTheEdgeSaysThatTheEdgesTouch() {
        PlayerView view = PlayerView.parse(Geometry.of(4, 3).withWrap(true), "0???\n????\n????", 1);
        assertThat(Solver.hint(view).orElseThrow().stages().get(0).text())
                .isEqualTo("Look at the 0 at (0,0). Remember that opposite edges touch.");
    }

    @Test
    void manyPlainMinesAreAJobWithAResultToCheck() {
        assertThat(hint("1?-1?-1?-1?-1?-?", 5).sentence())
                .isEqualTo("Go over the board, and flag around every number that has only just enough cells for its"
                        + " mines, such as the 1 at (0,0). That makes 5 new flags. All 5 mines are accounted for, so"
                        + " (15,0) is safe.");
    }

    @Test
    void theStepsAreTheTextAndOnlyTheAnswerGivesTheCellAway() {
        Random random = new Random(6);
        for (int i = 0; i < 600; i++) {
            PlayerView bare = Scenes.small(random);
            PlayerView view = Scenes.flagged(
                    bare,
                    Scenes.cells(bare).stream()
                            .filter(cell -> bare.tile(cell).isCovered() && random.nextInt(6) == 0)
                            .toList());
            Solver.hint(view).ifPresent(hint -> StepChecker.check(view, Solver.mineCells(view), hint));
            for (Wording wording : List.of(Wording.english(), Wording.german())) {
                Solver.hint(view, wording).ifPresent(HintStagesTest::assertWellTold);
            }
        }
    }

    private static void assertWellTold(Hint hint) {
        assertThat(hint.steps().stream().map(Step::sentence).collect(Collectors.joining(" ")))
                .isEqualTo(hint.sentence())
                .doesNotContainPattern("(among|unter|leaves at least \\d for|mindestens \\d für) \\(\\d+,\\d+\\)\\.");
        int last = hint.stages().size() - 1;
        assertThat(hint.stages().get(last).text()).isEqualTo(hint.sentence());
        assertThat(hint.stages().subList(0, last))
                .isNotEmpty()
                .noneMatch(stage -> stage.text().contains(hint.cell().toString())
                        || stage.cells().contains(hint.cell()));
    }

    @Test
    void aLongArgumentComesInShortPartsThatEndOnceItsMinesHaveFlags() {
        int continued = 0;
        for (int seed = 0; seed < 4; seed++) {
            BoardConfig config = BoardConfig.expert().withNoGuess(true).withSeed(seed);
            Board board = Board.create(config).reveal(Cell.of(4, 4)).board();
            while (!board.status().isOver()) {
                Hint hint = Solver.hint(board.view()).orElseThrow();
                StepChecker.check(board.view(), Set.copyOf(board.mines()), hint);
                assertWellTold(hint);
                assertThat(hint.sentence().split(" ")).hasSizeLessThan(120);
                boolean goesOn = hint.steps().stream().anyMatch(step -> step.kind() == Kind.TO_BE_CONTINUED);
                continued += goesOn ? 1 : 0;
                assertThat(hint.safe()).contains(hint.cell()).noneMatch(board::isMine);
                assertThat(hint.mines()).noneMatch(board::isFlagged);
                for (Cell cell : goesOn ? hint.mines() : hint.safe()) {
                    board = (goesOn ? board.toggleFlag(cell) : board.reveal(cell)).board();
                }
            }
        }
        assertThat(continued).isPositive();
    }
}
