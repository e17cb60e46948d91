package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.NoGuessException;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    private static Board reveal(Board board, int x, int y) {
        return board.reveal(Cell.of(x, y)).board();
    }

    private static Board flag(Board board, int x, int y) {
        return board.toggleFlag(Cell.of(x, y)).board();
    }

    @Test
    void revealingAZeroOpensRingByRingUpToTheNumbers() {
        Move move = Board.parse("...*\n....\n...*").reveal(Cell.of(0, 0));
        assertThat(move.board().view().toText()).isEqualTo("001?\n002?\n001?");
        assertThat(move.events())
                .hasToString("[CellsRevealed[cells=[(0,0), (1,0), (0,1), (1,1), (2,0), (2,1), (0,2), (1,2), (2,2)]]]");
    }

    @Test
    void aFloodPassesOverAFlag() {
        Board board = reveal(flag(Board.parse("....\n....\n....\n...*"), 1, 1), 0, 0);
        assertThat(board.view().toText()).isEqualTo("0000\n0F00\n0011\n001?");
        Move last = flag(board, 1, 1).reveal(Cell.of(1, 1));
        assertThat(last.events())
                .containsExactly(new MinesEvent.CellsRevealed(List.of(Cell.of(1, 1))), new MinesEvent.Won());
    }

    @Test
    void flagsNeitherWinNorGoOnRevealedCellsAndMayOutnumberMines() {
        Board board = flag(flag(reveal(Board.parse(".*."), 0, 0), 1, 0), 2, 0);
        assertThat(board.status()).isEqualTo(BoardStatus.PLAYING);
        assertThat(board.minesLeft()).isEqualTo(-1);
        assertThat(board.toggleFlag(Cell.of(0, 0))).isEqualTo(new Move(board, List.of()));
        assertThat(board.reveal(Cell.of(1, 0))).isEqualTo(new Move(board, List.of()));
    }

    @Test
    void revealingAFlaggedCellLaysNoMinesAndEarlyFlagsStay() {
        Board board = reveal(flag(Board.create(BoardConfig.beginner()), 0, 0), 0, 0);
        assertThat(board.isLaid()).isFalse();
        assertThat(board.mines()).isEmpty();
        assertThatThrownBy(board::toLayoutText).hasMessageContaining("not laid");
        assertThat(reveal(board, 4, 4).isFlagged(Cell.of(0, 0))).isTrue();
    }

    @Test
    void aChordOnAWrongFlagSetsOffOneMineAndShowsTheRest() {
        Board board = flag(flag(flag(reveal(Board.parse("*.*\n...\n*.."), 1, 1), 0, 2), 1, 0), 2, 2);
        Move move = board.chord(Cell.of(1, 1));
        assertThat(move.board().view().toText()).isEqualTo("!X*\n231\nF1X");
        assertThat(move.events()).endsWith(new MinesEvent.MineTriggered(Cell.of(0, 0)), new MinesEvent.Lost());
        assertThat(Fixtures.cells(board).stream().filter(move.board()::isFlagged))
                .hasSize(3);
        assertThat(Fixtures.cells(board).stream().filter(move.board()::isRevealed))
                .hasSize(5);
    }

    @Test
    void aLoneMineShowsInExactlyItsNeighbours() {
        for (Cell mine : Fixtures.cells(Board.create(BoardConfig.defaults()))) {
            Board board = Board.of(10, 10, List.of(mine));
            for (Cell cell : Fixtures.cells(board)) {
                boolean beside = Math.max(Math.abs(cell.x() - mine.x()), Math.abs(cell.y() - mine.y())) == 1;
                assertThat(board.adjacentMines(cell)).isEqualTo(beside ? 1 : 0);
            }
        }
    }

    @Test
    void theOnlySafeCellWinsAtOnce() {
        for (int seed = 0; seed < 900; seed++) {
            Board board = Board.create(BoardConfig.of(3, 3, 8).withSeed(seed));
            assertThat(reveal(board, seed % 3, seed / 3 % 3).status()).isEqualTo(BoardStatus.WON);
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 10, 20", "1, 2, 1", "3, 4, 2", "13, 1, 3", "99, 99, 1960"})
    void theDefaultIsAFifthOfTheCells(int width, int height, int mines) {
        assertThat(Board.create(BoardConfig.defaults().withWidth(width).withHeight(height))
                        .mineCount())
                .isEqualTo(mines);
    }

    @ParameterizedTest
    @EnumSource(names = {"SINGLE", "PAIR", "MINE_COUNT"})
    void aNoGuessBoardOpensWithAZeroAndIsFinishedByHintsWithinItsGrade(Grade cap) {
        for (int seed = 0; seed < 10; seed++) {
            MinesweeperGame game = MinesweeperGame.create(BoardConfig.intermediate()
                    .withNoGuess(true)
                    .withMaxGrade(cap)
                    .withSeed(seed));
            game.step(MinesInput.reveal(Cell.of(seed, 3)));
            assertThat(game.view().tile(seed, 3)).isEqualTo(Tile.ZERO);
            for (Optional<Hint> hint = game.hint(); hint.isPresent(); hint = game.hint()) {
                assertThat(hint.get().grade()).isLessThanOrEqualTo(cap);
                game.step(
                        hint.get().risk() == 0
                                ? MinesInput.reveal(hint.get().cell())
                                : MinesInput.toggleFlag(hint.get().cell()));
            }
            assertThat(game.outcome().status()).isEqualTo("won-assisted");
        }
    }

    @Test
    void aNoGuessBoardThatCannotExistFailsVisibly() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.of(2, 3, 1).withNoGuess(true));
        assertThatThrownBy(() -> game.board().reveal(Cell.of(0, 0))).isInstanceOf(NoGuessException.class);
        game.tick(1, MinesInput.reveal(Cell.of(0, 0)));
        assertThat(game.drain()).singleElement().isInstanceOf(MinesEvent.NoBoardFound.class);
        assertThat(game.board().isLaid()).isFalse();
        assertThatThrownBy(() -> Board.create(game.config().withMaxGrade(Grade.GUESS)))
                .hasMessageStartingWith("maxGrade");
    }

    @Test
    void boardsAreEqualByConfigLayoutAndTilesAndPrintNoMine() {
        Board board = Board.parse(".*.");
        assertThat(flag(flag(board, 0, 0), 0, 0)).isEqualTo(board).hasSameHashCodeAs(board);
        assertThat(board).isNotIn(flag(board, 0, 0), Board.parse("*.."), board.withQuestionMarks(true));
        assertThat(board).hasToString("Board{3 x 1, 1 mined, ready}");
    }

    @Test
    void boardsThatLookAlikeGiveEqualViewsAndEqualJson() throws IOException {
        PlayerView one = reveal(Board.parse("..*.\n...*"), 0, 0).view();
        PlayerView other = reveal(Board.parse("...*\n..*."), 0, 0).view();
        assertThat(one).isEqualTo(other).hasSameHashCodeAs(other).isEqualTo(PlayerView.parse("01??\n01??", 2));
        assertThat(one).isNotEqualTo(PlayerView.parse("01??\n01??", 3));
        assertThat(MinesJson.write(one))
                .isEqualTo(new ObjectMapper().writeValueAsString(other))
                .isEqualTo("{\"width\":4,\"height\":2,\"totalMines\":2,\"tiles\":\"01??/01??\"}");
        assertThat(MinesJson.readView(MinesJson.write(one))).isEqualTo(one);
    }

    @ParameterizedTest
    @ValueSource(strings = {"..*\r\n*..\r\n", "..*\r*..", "\uFEFF..*\n*..", "\n \n\t..* \u00A0\n\n  *..\n\n\u001A"})
    void textIsReadAsEditorsSaveIt(String text) {
        assertThat(Board.parse(text).toLayoutText()).isEqualTo("..*\n*..");
    }

    @Test
    void badTextIsNamedWithItsLine() {
        assertThatThrownBy(() -> Board.parse("\r\n..*\r\n..\r\n"))
                .hasMessage("layout: row 2 has 2 cells, but every row must have 3 (line 3)");
        assertThatThrownBy(() -> Board.parse("..*\n  .o."))
                .hasMessage("layout: \"o\" in column 4 is not a cell; use * for a mine and . for a safe cell (line 2)");
        assertThatThrownBy(() -> Board.parse("*\u2026")).hasMessageContaining("U+2026 in column 2");
        assertThatThrownBy(() -> PlayerView.parse("1 ??", 1)).hasMessageContaining("a space in column 2");
        assertThatThrownBy(() -> PlayerView.parse("1?", 3))
                .hasMessage("totalMines: 3 is out of range; it must be 0 to 2");
        assertThatThrownBy(() -> Board.parse(" \n")).hasMessageContaining("there are no rows");
        assertThatThrownBy(() -> Board.parse("...")).hasMessageContaining("mines: 0 is too few");
    }

    @Test
    void badSizesCountsAndCellsAreNamed() {
        assertThatThrownBy(() -> Board.create(BoardConfig.beginner().withMines(81)))
                .hasMessage(
                        "mines: 81 is too many for a board of 9 x 9, which takes 1 to 80. Use fewer mines or a larger board.");
        assertThatThrownBy(() -> Board.create(BoardConfig.of(65_536, 65_536, 1)))
                .hasMessageContaining("limit of 4,000,000");
        assertThatThrownBy(() -> Board.create(BoardConfig.of(1, 1, 1))).hasMessageContaining("1 x 1 has no room");
        assertThat(catchThrowableOfType(
                                InvalidDataException.class,
                                () -> Board.create(BoardConfig.of(0, -3, 0).withRules(9)))
                        .problems())
                .extracting(Problem::path)
                .containsExactlyInAnyOrder("width", "height", "mines", "rules");
        assertThatThrownBy(() -> Board.parse(".*.").reveal(Cell.of(3, 0)))
                .hasMessage("cell: (3,0) is outside the board of 3 x 1, which runs from (0,0) to (2,0)");
        assertThatThrownBy(() -> Board.of(3, 1, List.of(Cell.of(0, 0), Cell.of(0, 0), Cell.of(0, 1))))
                .hasMessageContainingAll("(0,0) is listed twice", "(0,1) is outside");
    }
}
