package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.format.TathamId;
import dev.subsoil.mines.view.Geometry;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NoGuessTest {
    private static Grade generateAndCheck(int width, int height, int mines, Cell first, long seed, Grade cap) {
        List<Cell> layout = NoGuess.generate(width, height, mines, first, seed, cap);
        Board board = Board.of(width, height, layout);
        assertThat(board.mineCount()).isEqualTo(mines);
        assertThat(board.adjacentMines(first)).isZero();
        Grade needed = Checker.play(board, first);
        assertThat(needed).isLessThanOrEqualTo(cap).isEqualTo(Solver.difficulty(width, height, layout, first));
        return needed;
    }

    @Test
    @Tag("soak")
    void aThousandExpertBoardsFromEveryFirstCellAreFinishedByCheckedDeduction() {
        Set<Grade> needed = EnumSet.noneOf(Grade.class);
        for (int seed = 0; seed < 1000; seed++) {
            needed.add(generateAndCheck(30, 16, 99, Cell.of(seed % 30, seed / 30 % 16), seed, Grade.MINE_COUNT));
        }
        assertThat(needed).contains(Grade.PAIR, Grade.REGION, Grade.MINE_COUNT);
    }

    @ParameterizedTest
    @EnumSource(names = "GUESS", mode = EnumSource.Mode.EXCLUDE)
    void aBoardCanBeAskedForAtJustOneGrade(Grade grade) {
        for (BoardConfig size : List.of(BoardConfig.beginner(), BoardConfig.intermediate(), BoardConfig.expert())) {
            for (int seed = 0; seed < 4; seed++) {
                Cell first = Cell.of(seed, 4);
                BoardConfig config = size.withNoGuess(true)
                        .withMinGrade(grade)
                        .withMaxGrade(grade)
                        .withSeed(seed);

                assertThat(Checker.play(
                                Board.create(config).reveal(first).board().covered(), first))
                        .isEqualTo(grade);
            }
        }
    }

    @Test
    void gradesThatCannotApplyAreRefused() {
        BoardConfig plain = BoardConfig.beginner();
        assertThatThrownBy(() -> Board.create(plain.withMaxGrade(Grade.PAIR))).hasMessageStartingWith("noGuess: false");
        assertThatThrownBy(() -> Board.create(plain.withMinGrade(Grade.PAIR))).hasMessageStartingWith("noGuess: false");
        assertThatThrownBy(() -> Board.create(plain.withNoGuess(true).withMinGrade(Grade.GUESS)))
                .hasMessageStartingWith("minGrade: \"guess\" is not a grade of deduction");
        assertThatThrownBy(() -> NoGuess.generate(Geometry.of(9, 9), 10, Cell.of(0, 0), 1, Grade.REGION, Grade.PAIR))
                .hasMessageStartingWith("easiest: \"region\" is above");
        assertThatThrownBy(() -> NoGuess.generate(Geometry.of(9, 1), 1, Cell.of(0, 0), 1, Grade.PAIR, Grade.PAIR))
                .isInstanceOf(NoGuessException.class)
                .hasMessageContaining("needs the grade pair");
    }

    @Test
    void aBoardWhoseMinesAreNotLaidHasNoDifficulty() {
        List<Cell> unlaid = Board.create(BoardConfig.beginner()).mines();

        assertThatThrownBy(() -> Solver.difficulty(9, 9, unlaid, Cell.of(0, 0))).hasMessageContaining("first reveal");
        assertThatThrownBy(() -> Solver.withEffort(Effort.LOW).play(9, 9, unlaid, Cell.of(0, 0)))
                .hasMessageContaining("first reveal");
    }

    @ParameterizedTest
    @EnumSource(names = "GUESS", mode = EnumSource.Mode.EXCLUDE)
    void denseBoardsKeepToTheCapAndReachIt(Grade cap) {
        Set<Grade> needed = EnumSet.noneOf(Grade.class);
        for (int seed = 0; seed < 30; seed++) {
            needed.add(generateAndCheck(30, 16, 170, Cell.of(seed, seed % 16), seed, cap));
        }
        assertThat(needed).contains(cap);
    }

    @ParameterizedTest
    @CsvSource({"9,9,10", "9,9,35", "9,9,60", "5,5,16", "40,1,6", "2,30,10", "100,100,2000"})
    void otherShapesWork(int width, int height, int mines) {
        generateAndCheck(width, height, mines, Cell.of(width / 2, height / 2), 1, Grade.MINE_COUNT);
    }

    /** Replays hold a seed and not the mines, so a change to these must be gated on a new edition of the rules. */
    @ParameterizedTest
    @CsvSource({
        "99,SINGLE,-386975824262610207",
        "99,PAIR,23249821413484315",
        "99,REGION,7414563203562717758",
        "99,MINE_COUNT,7137286275544433158",
        "170,SINGLE,7341540436933940855",
        "170,PAIR,-7259266821971482580",
        "170,REGION,-8216280361356455091",
        "170,MINE_COUNT,7811137184592793776"
    })
    void seedsKeepTheirBoards(int mines, Grade cap, long expected) {
        long hash = 0;
        for (int seed = 0; seed < 50; seed++) {
            for (Cell mine : NoGuess.generate(30, 16, mines, Cell.of(seed % 30, seed % 16), seed, cap)) {
                hash = 31 * hash + mine.y() * 30L + mine.x();
            }
        }
        assertThat(hash).isEqualTo(expected);
    }

    @Test
    void aBoardTooDenseForAnOpeningIsFineIfTheFirstCellWinsIt() {
        assertThat(NoGuess.generate(3, 3, 8, Cell.of(0, 1), 1, Grade.SINGLE))
                .hasSize(8)
                .doesNotContain(Cell.of(0, 1));
    }

    @Test
    void aBoardThatAlwaysEndsInAGuessIsRefused() {
        assertThatThrownBy(() -> NoGuess.generate(2, 3, 1, Cell.of(0, 0), 1, Grade.MINE_COUNT))
                .isInstanceOf(NoGuessException.class)
                .hasMessageStartingWith("found no board of 2 x 3 with 1 mine that can be finished from (0,0)");
    }

    @Test
    void badArgumentsAreRefusedTogether() {
        assertThatThrownBy(() -> NoGuess.generate(9, 9, 81, Cell.of(0, 0), 1, Grade.GUESS))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContainingAll("mines: 81", "1 to 80", "hardest");
        assertThatThrownBy(() -> NoGuess.generate(9, 9, 10, Cell.of(9, 0), 1, Grade.PAIR))
                .hasMessageContaining("(9,0) is outside");
    }

    @Test
    void everyBoardFromTathamsGeneratorIsFinishedWithoutAGuess() {
        List<JsonNode> lines = Scenes.lines("../tatham.jsonl");
        assertThat(lines).hasSize(40);
        for (JsonNode line : lines) {
            Board board = Board.parse(Scenes.rows(line));
            Cell first = Cell.of(line.get("x").asInt(), line.get("y").asInt());
            assertThat(Checker.play(board, first))
                    .isNotEqualTo(Grade.GUESS)
                    .isEqualTo(Solver.difficulty(board.width(), board.height(), board.mines(), first));
            assertThat(Solver.withEffort(Effort.LOW).play(board.width(), board.height(), board.mines(), first))
                    .isEqualTo(new Playthrough(true, 0));
        }
    }

    @Test
    void aDenseBoardOnWhichSingleNumbersStallIsStillFinished() {
        Board board = TathamId.read("9x9:4,4,m00b7d48a3e0231c419200");
        assertThat(board.mineCount()).isEqualTo(35);
        assertThat(Checker.play(board, Cell.of(4, 4)))
                .isStrictlyBetween(Grade.SINGLE, Grade.GUESS)
                .isEqualTo(Solver.difficulty(9, 9, board.mines(), Cell.of(4, 4)));
    }

    @Test
    void difficultyAgreesWithTheCheckerOnRandomBoardsMostOfWhichNeedAGuess() {
        int guesses = 0;
        for (int seed = 0; seed < 300; seed++) {
            Board board = Scenes.laid(9, 9, 14, seed);
            Grade grade = Solver.difficulty(9, 9, board.mines(), Cell.of(0, 0));
            assertThat(grade).isEqualTo(Checker.play(board, Cell.of(0, 0)));
            guesses += grade == Grade.GUESS ? 1 : 0;
        }
        assertThat(guesses).isBetween(151, 290);
    }
}
