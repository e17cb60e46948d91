package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.solver.Hint.Reason;
import dev.subsoil.mines.view.PlayerView;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class HintTest {
    private static Hint hint(String rows, int mines) {
        return Solver.hint(PlayerView.parse(rows, mines)).orElseThrow();
    }

    @Test
    void aNumberThatNeedsAllItsNeighboursNamesThem() {
        Hint hint = hint("1?1??", 2);
        assertThat(hint.grade()).isEqualTo(Grade.SINGLE);
        assertThat(hint.mines()).containsExactly(Cell.of(1, 0));
        assertThat(hint.sentence())
                .isEqualTo("The 1 at (0,0) needs 1 mine and has only 1 cell left, so (1,0) is a mine.");
    }

    @Test
    void flaggingAProvenMineLeadsToTheNextStep() {
        Hint hint = hint("1F1??", 2);
        assertThat(hint.reason()).isEqualTo(Reason.NUMBER_SATISFIED);
        assertThat(hint.clues())
                .containsExactly(new Clue(Cell.of(2, 0), 1, List.of(Cell.of(1, 0)), List.of(Cell.of(3, 0))));
        assertThat(hint.sentence()).isEqualTo("The 1 at (2,0) already has its mine, so (3,0) is safe.");
    }

    @Test
    void aWrongFlagIsPointedOut() {
        assertThat(hint("0F?", 1).sentence())
                .isEqualTo("The 0 at (0,0) touches no mine, so (1,0) is safe. The flag on (1,0) is wrong.");
        assertThat(hint("0F?", 1).wrongFlags()).containsExactly(Cell.of(1, 0));
    }

    @Test
    void anUnprovenFlagSatisfiesNoNumber() {
        Hint hint = hint("F1?", 1);
        assertThat(hint.grade()).isEqualTo(Grade.GUESS);
        assertThat(hint.risk()).isEqualTo(0.5);
        assertThat(hint.sentence())
                .isEqualTo(
                        "No cell is certainly safe, so this is a guess: try (0,0), where the risk is 50%. Take its flag off first.");
    }

    @Test
    void aNumberInsideAnotherClearsTheRest() {
        assertThat(hint("11?\n???", 1).sentence())
                .isEqualTo("The 1 at (0,0) needs 1 mine among cells that all touch the 1 at (1,0), which needs no"
                        + " others, so (2,0) and (2,1) are safe.");
    }

    @Test
    void twoNumbersThatOverlapDecideBothSides() {
        assertThat(hint("?13?\n????", 3).sentence())
                .isEqualTo("The 3 at (2,0) needs 3 mines, and the 1 at (1,0) allows only 1 in the cells that they"
                        + " share, so (3,0) and (3,1) are mines, and (0,0) and (0,1) are safe.");
    }

    @Test
    void aRegionsArgumentNamesOnlyTheNumbersThatItNeeds() {
        // The two 1s each have a mine in two of the 2's five cells, and so leave none for the fifth.
        assertThat(hint("01???\n12???\n?????\n???2?", 5).sentence())
                .isEqualTo("Every way to satisfy the 1 at (1,0), the 1 at (0,1) and the 2 at (1,1) agrees: (2,2) is"
                        + " safe.");
    }

    @Test
    void theMineCountIsTheLastResort() {
        Hint hint = hint("?1?1?", 2);
        assertThat(hint.grade()).isEqualTo(Grade.MINE_COUNT);
        assertThat(hint.sentence())
                .isEqualTo("Every way to satisfy the numbers with the 2 mines still to find agrees: (0,0) and (4,0)"
                        + " are mines, and (2,0) is safe.");
        assertThat(hint("1F??", 1).sentence()).isEqualTo("Every mine has been found, so (2,0) and (3,0) are safe.");
    }

    @Test
    void aFinishedBoardHasNoHint() {
        assertThat(Solver.hint(PlayerView.parse("1?1", 1))).isEmpty();
    }

    @Test
    void everyHintIsSoundAndNoSimplerOneExists() {
        Random random = new Random(2);
        Set<Grade> seen = EnumSet.noneOf(Grade.class);
        for (int i = 0; i < 1200; i++) {
            PlayerView view = Scenes.small(random);
            for (Optional<Hint> next = Solver.hint(view); next.isPresent(); next = Solver.hint(view)) {
                Hint hint = next.get();
                seen.add(hint.grade());
                Checker.confirm(view, hint);
                assertThat(hint.grade()).as("%s", view).isEqualTo(simplestGrade(view));
                if (hint.risk() < 1) {
                    break;
                }
                view = Scenes.flagged(view, hint.mines());
            }
        }
        assertThat(seen).containsExactly(Grade.values());
    }

    private static Grade simplestGrade(PlayerView view) {
        List<Cell> numbers = Scenes.cells(view).stream()
                .filter(cell -> view.tile(cell).isNumber())
                .toList();
        Predicate<List<Cell>> decide =
                some -> !Checker.proven(view, some, false).isEmpty();
        if (numbers.stream().anyMatch(a -> decide.test(List.of(a)))) {
            return Grade.SINGLE;
        }
        if (numbers.stream().anyMatch(a -> numbers.stream().anyMatch(b -> decide.test(List.of(a, b))))) {
            return Grade.PAIR;
        }
        if (decide.test(numbers)) {
            return Grade.REGION;
        }
        return Checker.proven(view, numbers, true).isEmpty() ? Grade.GUESS : Grade.MINE_COUNT;
    }

    @Test
    void noHintIsWrongInWholeGamesStrewnWithRandomFlags() {
        Random random = new Random(3);
        for (int seed = 0; seed < 25; seed++) {
            Board board = Scenes.laid(16, 16, 55, seed);
            for (Optional<Hint> next = Solver.hint(board.view()); next.isPresent(); next = Solver.hint(board.view())) {
                Hint hint = next.get();
                assertThat(hint.safe()).noneMatch(board::isMine);
                assertThat(hint.mines()).allMatch(board::isMine);
                assertThat(hint.risk() == 1 && board.isFlagged(hint.cell())).isFalse();
                Cell cell = hint.cell();
                while (hint.grade() == Grade.GUESS && (board.isMine(cell) || board.isRevealed(cell))) {
                    cell = Cell.of(random.nextInt(16), random.nextInt(16));
                }
                board = hint.risk() == 1 || board.isFlagged(cell)
                        ? board.toggleFlag(cell).board()
                        : board;
                board = hint.risk() == 1 ? board : board.reveal(cell).board();
                if (random.nextInt(5) == 0) {
                    board = board.toggleFlag(Cell.of(random.nextInt(16), random.nextInt(16)))
                            .board();
                }
            }
            assertThat(board.hiddenSafeCells()).isZero();
        }
    }
}
