package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SearchTest {
    /** An endgame of 3 x 1,820 layouts. */
    private static final PlayerView HARD = PlayerView.parse("1????\n?????\n?????\n?????", 5);

    private static int slicesOf(Search<?> search) {
        int slices = 1;
        while (!search.advance()) {
            slices++;
        }
        return slices;
    }

    @Test
    void aHardMoveTakesManySlicesAndIsTheSameMove() {
        Search<Cell> move = Solver.searchBestMove(HARD);
        Search<Optional<Hint>> hint = Solver.searchHint(HARD);
        assertThat(slicesOf(move)).isGreaterThan(20);
        assertThat(slicesOf(hint)).isGreaterThan(20);
        assertThat(move.result()).isEqualTo(Solver.bestMove(HARD));
        assertThat(hint.result()).isEqualTo(Solver.hint(HARD));
    }

    @Test
    void pausingAtEveryChanceChangesNoGuess() {
        Solver solver = Solver.withEffort(Effort.HIGH);
        List<PlayerView> stuck = Scenes.guessesInPlay(12, 10, 27, 25);
        assertThat(stuck).hasSizeGreaterThan(40);
        for (PlayerView view : stuck) {
            MoveSearch search = new MoveSearch(new Analyst(new Grid(12, 10)), view, Effort.HIGH);
            while (!search.advance(new Budget(0))) {}
            assertThat(search.moves()).as("%s", view).isEqualTo(solver.nextMoves(view));
        }
    }

    @Test
    void searchesOfOneSolverCanBeInterleavedAndDropped() {
        Solver solver = Solver.withEffort(Effort.HIGH);
        PlayerView other = PlayerView.parse("2????\n?????\n?????\n?????", 5);
        Search<List<Cell>> kept = solver.searchNextMoves(HARD);
        assertThat(kept.advance()).isFalse();
        assertThat(solver.searchNextMoves(other).advance()).isFalse();
        assertThat(solver.nextMoves(other)).containsExactly(Solver.bestMove(other));
        assertThat(kept.finish()).containsExactly(Solver.bestMove(HARD));
    }

    @Test
    void anAnswerIsRefusedUntilItIsReadyAndThenStays() {
        Search<Cell> search = Solver.searchBestMove(PlayerView.parse("?1?1?", 2));
        assertThat(search.isDone()).isFalse();
        assertThatThrownBy(search::result)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("advance()");
        assertThat(search.advance()).isTrue();
        assertThat(search.advance()).isTrue();
        assertThat(search.result()).isEqualTo(search.finish()).isEqualTo(Cell.of(2, 0));
    }

    @Test
    void anImpossiblePositionIsRefusedAtEverySlice() {
        Search<Optional<Hint>> search = Solver.searchHint(PlayerView.parse("3?\n??", 1));
        assertThatThrownBy(search::advance).isInstanceOf(ImpossiblePositionException.class);
        assertThatThrownBy(search::advance).isInstanceOf(ImpossiblePositionException.class);
        assertThat(search.isDone()).isFalse();
    }

    @Test
    void aGameIsAssistedFromTheStartOfASearchWhichKeepsToThatPosition() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(3));
        assertThat(game.searchHint().result().orElseThrow().reason()).isEqualTo(Hint.Reason.FIRST_MOVE);
        game.step(MinesInput.reveal(Cell.of(0, 0)));
        assertThat(game.isAssisted()).isFalse();
        PlayerView asked = game.view();
        Search<Optional<Hint>> search = game.searchHint();
        assertThat(game.isAssisted()).isTrue();
        game.step(MinesInput.RESTART);
        assertThat(search.finish()).isEqualTo(Solver.hint(asked));
    }
}
