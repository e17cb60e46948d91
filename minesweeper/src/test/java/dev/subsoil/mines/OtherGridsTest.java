package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.Tiling;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class OtherGridsTest {
    private static final BoardConfig RING =
            BoardConfig.defaults().withShape("X...X", "..X..", "X...X").withSeed(1);

    @Test
    void aShapeGivesTheSizeAndAFifthOfItsCellsAreMines() {
        assertThat(List.of(RING.width(), RING.height(), RING.mineCount())).containsExactly(5, 3, 2);
        assertThat(MinesJson.readConfig("{\"shape\": [\"X...X\", \"..X..\", \"X...X\"], \"seed\": 1}"))
                .isEqualTo(RING);
        assertThat(MinesJson.readConfig(MinesJson.write(RING))).isEqualTo(RING);
        assertThat(Board.create(RING).hiddenSafeCells()).isEqualTo(8);
    }

    @Test
    void noMoveDoesAnythingOnAHole() {
        Board board = Board.create(RING);
        Cell hole = Cell.of(2, 1);

        assertThat(List.of(board.reveal(hole), board.toggleFlag(hole), board.chord(hole), board.flagAround(hole)))
                .noneMatch(Move::changed);
        assertThat(board.contains(hole)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"SAFE", "OPENING"})
    void theFirstHintIsNoHole(FirstClick policy) {
        MinesweeperGame game = MinesweeperGame.create(RING.withFirstClick(policy));

        assertThat(game.hint().get().cell()).isEqualTo(policy == FirstClick.SAFE ? Cell.of(1, 0) : Cell.of(2, 0));
    }

    @Test
    void aTypedLayoutTakesAnotherGridUntilACellIsRevealed() {
        Board squares = Board.parse("*.*\n..X\n*.*");
        Board hexagons = squares.withConfig(squares.config().withGrid(Tiling.HEX));
        Board opened = hexagons.reveal(Cell.of(1, 1)).board();

        assertThat(squares.adjacentMines(Cell.of(1, 1))).isEqualTo(4);
        assertThat(opened.view().toText()).isEqualTo("???\n?2-\n???");
        assertThat(hexagons.toLayoutText()).isEqualTo("*.*\n..X\n*.*");
        assertThat(Board.of(hexagons.geometry(), hexagons.mines())).isEqualTo(hexagons);
        assertThatThrownBy(() -> opened.withConfig(squares.config()))
                .hasMessageContaining("the board is 3 x 3 hex with 1 hole");
        assertThatThrownBy(() -> Board.parse("x..")).hasMessageContaining("X is a hole; use * for a mine");
        assertThatThrownBy(() -> Board.of(squares.geometry(), List.of(Cell.of(2, 1))))
                .hasMessageContaining("(2,1) is a hole");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "shape": ["...", ".."]                        | shape[1]: its length is 2
            "shape": ["...", ".o."]                       | shape[1]: "o" in column 2 is not allowed
            "shape": [""]                                 | shape: its first row is missing or empty
            "shape": ["XX"]                               | shape: it is all holes
            "shape": ["X."]                               | mines: a board of 2 x 1 with 1 hole has no room
            "shape": ["X..", "..."], "mines": 5           | mines: 5 is too many for a board of 3 x 2 with 1 hole, which takes 1 to 4
            "shape": ["X..", "..."], "width": 4           | width: 4 contradicts the shape, whose width is 3
            "shape": ["X..", "..."], "start": [0, 0]      | start: (0,0) is a hole
            "wrap": true, "width": 2                      | wrap: a board of 2 x 10 is too small to wrap
            "wrap": true, "grid": "hex", "height": 9      | wrap: a hex board of 9 rows cannot wrap
            "grid": "hexagon"                             | grid: "hexagon" is not a grid
            "guessing": "fiar"                            | did you mean "fair"?
            """)
    void aBadShapeOrSizeIsNamed(String keys, String message) {
        assertThatThrownBy(() -> MinesJson.readConfig("{" + keys + "}"))
                .isInstanceOfSatisfying(
                        InvalidDataException.class,
                        refusal -> assertThat(refusal.problems()).hasSize(1))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @MethodSource("dev.subsoil.mines.view.Geometries#mixes")
    void aNoGuessWinIsRankedAndHasAModeOfItsOwn(Geometries.Mix mix) {
        BoardConfig config = Fixtures.configOf(mix.board(9, 10, new Random(1)), 12)
                .withNoGuess(true)
                .withStart(Cell.of(0, 0))
                .withSeed(2);
        MinesweeperGame game = MinesweeperGame.create(config);
        var recorder = Recorder.start(game);
        while (!game.status().isOver()) {
            game.step(MinesInput.reveal(Solver.bestMove(game.view())).after(300));
        }
        Replay<MinesInput, MinesSnapshot> replay = MinesJson.readReplay(MinesJson.write(recorder.save()));

        assertThat(replay.rank(MinesweeperGame.create(config)).objections()).isEmpty();
        assertThat(replay.verify(MinesweeperGame.create(config.withWrap(!mix.wraps())))
                        .message())
                .endsWith("config.wrap");
        assertThat(game.statistics().results().get(0).mode())
                .matches("custom 9x10/12" + (mix.holed() ? " shape-\\w+" : "")
                        + (mix.tiling() == Tiling.HEX ? " hex" : "") + (mix.wraps() ? " wrapped" : "")
                        + " no-guess opened");
    }

    @Test
    void aBoardThatHidesItsMinesGivesNoneAwayAtALoss() {
        Board board = Board.parse("*.*.");
        MinesweeperGame game =
                MinesweeperGame.of(board.withConfig(board.config().withHideMines(true)));
        game.step(MinesInput.toggleFlag(Cell.of(1, 0)));
        Fixtures.lose(game);

        assertThat(game.view().toText()).isEqualTo("!F??");
        assertThat(game.status()).isEqualTo(BoardStatus.LOST);
    }

    @Test
    void itsRowHasNoSeedButKnowsTheBoardFromAnyFirstCell() {
        BoardConfig daily = BoardConfig.expert().withHideMines(true).withSeed(20_812);
        List<GameResult> rows = Stream.of(daily, daily.withStart(Cell.of(9, 9)), daily.withSeed(20_813))
                .map(config -> {
                    MinesweeperGame game = MinesweeperGame.create(config);
                    Fixtures.win(game, 100);
                    return game.statistics().results().get(0);
                })
                .toList();

        assertThat(rows).allMatch(row -> row.seed().isEmpty());
        assertThat(rows.get(0).layout())
                .isEqualTo(rows.get(1).layout())
                .isNotEqualTo(rows.get(2).layout());
    }
}
