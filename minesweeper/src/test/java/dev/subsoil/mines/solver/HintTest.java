package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.solver.Hint.Reason;
import dev.subsoil.mines.view.PlayerView;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HintTest {
    private static Hint hint(String rows, int mines) {
        return Solver.hint(PlayerView.parse(rows, mines)).orElseThrow();
    }

    @Test
    void aPlayerWithNoFlagsIsLedPastTheMineToACellToOpen() {
        Hint hint = hint("1?1??", 2);
        assertThat(hint.grade()).isEqualTo(Grade.SINGLE);
        assertThat(hint.cell()).isEqualTo(Cell.of(3, 0));
        assertThat(hint.mines()).containsExactly(Cell.of(1, 0));
        assertThat(hint.clues().get(0))
                .isEqualTo(new Clue(Cell.of(2, 0), 1, List.of(Cell.of(1, 0)), List.of(Cell.of(3, 0))));
        assertThat(hint.sentence())
                .isEqualTo("The 1 at (0,0) touches only one hidden cell, so (1,0) is a mine."
                        + " The 1 at (2,0) already has its mine, at (1,0), so (3,0) is safe.");
    }

    @Test
    void aFlagThatIsRightSavesAStep() {
        Hint hint = hint("1F1??", 2);
        assertThat(hint.reason()).isEqualTo(Reason.NUMBER_SATISFIED);
        assertThat(hint.mines()).isEmpty();
        assertThat(hint.minesToFind()).isEqualTo(1);
        assertThat(hint.clues())
                .containsExactly(new Clue(Cell.of(2, 0), 1, List.of(Cell.of(1, 0)), List.of(Cell.of(3, 0))));
        assertThat(hint.sentence()).isEqualTo("The 1 at (2,0) already has its mine, at (1,0), so (3,0) is safe.");
    }

    @Test
    void aWrongFlagComesBeforeASimplerSafeCell() {
        Hint hint = hint("11F??0\n??????", 2);
        assertThat(hint("11???0\n??????", 2).cell()).isEqualTo(Cell.of(4, 0));
        assertThat(hint.cell()).isEqualTo(Cell.of(2, 0));
        assertThat(hint.wrongFlags()).containsExactly(Cell.of(2, 0));
        assertThat(hint.sentence())
                .startsWith("The 1 at (0,0) needs 1 mine among")
                .endsWith("The flag on (2,0) is wrong.");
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
    void aMineThatLeadsNowhereDoesNotHoldUpTheGuess() {
        Hint hint = hint("1???", 2);
        assertThat(hint.reason()).isEqualTo(Reason.NO_SAFE_CELL);
        assertThat(hint.risk()).isEqualTo(0.5);
    }

    @Test
    void aCoinFlipThatIsDueAnywaySaysWhyItComesBeforeASaferCell() {
        assertThat(hint("?3!?????\n?3!?????", 4).sentence())
                .startsWith("No cell is certainly safe, so this is a guess: try (0,0), where the risk is 50%."
                        + " The risk at (3,0) is only 10%, but nothing that you open elsewhere can ever settle (0,0).");
    }

    @Test
    void aGuessGivesAReasonJustWhenAnotherCellIsSafer() {
        Random random = new Random(4);
        int reasons = 0;
        for (int i = 0; i < 1500; i++) {
            PlayerView view = Scenes.small(random);
            Hint hint = Solver.hint(view)
                    .filter(found -> found.grade() == Grade.GUESS)
                    .orElse(null);
            if (hint != null) {
                Probabilities odds = Solver.probabilities(view);
                double least = Scenes.cells(view).stream()
                        .filter(cell -> !view.tile(cell).isNumber())
                        .mapToDouble(odds::at)
                        .min()
                        .orElseThrow();
                boolean riskier = hint.risk() > least + 1e-9;
                assertThat(hint.sentence().contains(", but ")).as("%s", hint).isEqualTo(riskier);
                reasons += riskier ? 1 : 0;
            }
        }
        assertThat(reasons).isPositive();
    }

    @Test
    void everyFirstHintOfAnExpertGameNamesACellToOpen() {
        for (int seed = 0; seed < 50; seed++) {
            BoardConfig config = BoardConfig.expert().withNoGuess(true).withSeed(seed);
            Board board = Board.create(config).reveal(Cell.of(4, 4)).board();
            Hint hint = Solver.hint(board.view()).orElseThrow();
            assertThat(hint.safe()).contains(hint.cell()).noneMatch(board::isMine);
        }
    }

    @Test
    void theNumberThatNeedsMoreLeadsThePair() {
        Hint hint = hint("?13?\n????", 3);
        assertThat(hint.reason()).isEqualTo(Reason.OVERLAP);
        assertThat(hint.clues()).extracting(Clue::number).containsExactly(3, 1);
        assertThat(hint.mines()).containsExactly(Cell.of(3, 0), Cell.of(3, 1));
        assertThat(hint.safe()).containsExactly(Cell.of(0, 0), Cell.of(0, 1));
        assertThat(hint("11?\n???", 1).clues()).extracting(Clue::cell).containsExactly(Cell.of(0, 0), Cell.of(1, 0));
    }

    @Test
    void aRegionsArgumentNamesOnlyTheNumbersThatItNeeds() {
        Hint hint = hint("01???\n12???\n?????\n???2?", 5);
        assertThat(hint.grade()).isEqualTo(Grade.REGION);
        assertThat(hint.safe()).containsExactly(Cell.of(2, 2));
        assertThat(hint.clues()).extracting(Clue::cell).containsExactly(Cell.of(1, 0), Cell.of(0, 1), Cell.of(1, 1));
    }

    @Test
    void theMineCountIsTheLastResort() {
        assertThat(hint("?1?1?", 2).grade()).isEqualTo(Grade.MINE_COUNT);
        assertThat(hint("1F??", 1).sentence())
                .isEqualTo("The board's only mine is accounted for, so (2,0) and (3,0) are safe.");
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
            Solver.hint(view).ifPresent(hint -> {
                seen.add(hint.grade());
                Checker.confirm(view, hint);
                assertThat(hint.grade()).as("%s", view).isEqualTo(simplestGrade(view));
            });
        }
        assertThat(seen).containsExactly(Grade.values());
    }

    /** Flags the mines that each grade proves until that grade proves a cell safe, or nothing more. */
    static Grade simplestGrade(PlayerView start) {
        List<Cell> numbers = Scenes.cells(start).stream()
                .filter(cell -> start.tile(cell).isNumber())
                .toList();
        PlayerView view = start;
        for (Grade grade : EnumSet.range(Grade.SINGLE, Grade.MINE_COUNT)) {
            List<List<Cell>> groups = switch (grade) {
                case SINGLE -> numbers.stream().map(List::of).toList();
                case PAIR ->
                    numbers.stream()
                            .flatMap(a -> numbers.stream().map(b -> List.of(a, b)))
                            .toList();
                default -> List.of(numbers);
            };
            for (PlayerView before = null; !view.equals(before); ) {
                before = view;
                for (List<Cell> group : groups) {
                    Map<Cell, Boolean> proven = Checker.proven(view, group, grade == Grade.MINE_COUNT);
                    if (proven.containsValue(false)) {
                        return grade;
                    }
                    view = Scenes.flagged(view, proven.keySet());
                }
            }
        }
        return Grade.GUESS;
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
                assertThat(hint.mines()).noneMatch(board::isFlagged);
                assertThat(hint.wrongFlags().contains(hint.cell()))
                        .isEqualTo(Solver.safeCells(board.view()).stream().anyMatch(board::isFlagged));
                Cell cell = hint.cell();
                while (hint.grade() == Grade.GUESS && (board.isMine(cell) || board.isRevealed(cell))) {
                    cell = Cell.of(random.nextInt(16), random.nextInt(16));
                }
                board = board.isFlagged(cell) ? board.toggleFlag(cell).board() : board;
                board = board.reveal(cell).board();
                if (random.nextInt(5) == 0) {
                    board = board.toggleFlag(Cell.of(random.nextInt(16), random.nextInt(16)))
                            .board();
                }
            }
            assertThat(board.hiddenSafeCells()).isZero();
        }
    }
}
