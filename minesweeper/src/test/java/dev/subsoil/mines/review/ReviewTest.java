package dev.subsoil.mines.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.solver.BruteForce;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Scenes;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.Geometries.Mix;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewTest {
    private static MinesInput reveal(int x, int y) {
        return MinesInput.reveal(Cell.of(x, y));
    }

    private static MinesInput flag(int x, int y) {
        return MinesInput.toggleFlag(Cell.of(x, y));
    }

    private static Review review(Board board, MinesInput... inputs) {
        return Review.of(MinesweeperGame.of(board).snapshot(), List.of(inputs));
    }

    private static ReviewedMove last(Board board, MinesInput... inputs) {
        Review review = review(board, inputs);
        return review.move(review.size() - 1);
    }

    @Test
    void eachKindOfMoveIsJudgedAndExplained() {
        List<ReviewedMove> moves = review(
                        Board.parse(".*...*.*."), reveal(0, 0), reveal(2, 0), reveal(8, 0), reveal(3, 0), reveal(5, 0))
                .moves();

        assertThat(moves)
                .extracting(ReviewedMove::sentence)
                .containsExactly(
                        "Opening (0,0) was a forced guess, since no cell was certainly safe. The risk was 33.3%. No cell was safer.",
                        "Opening (2,0) was a forced guess, since no cell was certainly safe. The risk was 28.6%. No cell was safer.",
                        "Opening (8,0) was a needless guess, since (3,0) was certainly safe. The risk was 40%.",
                        "Opening (3,0) was certainly safe.",
                        "Opening (5,0) was a mistake, since (5,0) was certainly a mine.");
        assertThat(moves.get(2).steps().get(1).safe()).containsExactly(Cell.of(3, 0));
        assertThat(moves.get(4).steps())
                .extracting(Step::sentence)
                .containsExactly("The 1 at (4,0) touches only one hidden cell, so (5,0) is a mine.");
        assertThat(moves).extracting(ReviewedMove::hitMine).containsExactly(false, false, false, false, true);
    }

    @Test
    void aGuessIsJudgedByWhatItCouldComeToOnItsBoard() {
        Board board = Board.parse("*.....*");
        ReviewedMove fair =
                last(board.withConfig(board.config().withGuessing(Guessing.FAIR)), reveal(1, 0), reveal(0, 0));
        Board other = Board.parse(".*...*.");
        ReviewedMove strict = last(
                other.withConfig(other.config().withGuessing(Guessing.STRICT)),
                reveal(0, 0),
                reveal(2, 0),
                reveal(6, 0));

        assertThat(List.of(fair.judgement(), fair.risk(), fair.hitMine()))
                .isEqualTo(List.of(Judgement.FORCED_GUESS, 0.0, false));
        assertThat(fair.sentence()).endsWith("Guessing was fair, so it was no risk.");
        assertThat(List.of(strict.judgement(), strict.risk(), strict.hitMine()))
                .isEqualTo(List.of(Judgement.NEEDLESS_GUESS, 1.0, true));
        assertThat(strict.sentence()).endsWith("Guessing was strict, so it had to hit a mine.");
    }

    @ParameterizedTest
    @MethodSource("dev.subsoil.mines.view.Geometries#mixes")
    void revealsAndChordsOnEveryKindOfBoardHaveTheRisksOfBruteForce(Mix mix) {
        Random random = new Random(8);
        int chords = 0;
        for (int game = 0; game < 25; game++) {
            Geometry geometry = mix.board(3, 4, random);
            List<Cell> cells = geometry.cells();
            List<MinesInput> inputs = new ArrayList<>(List.of(reveal(1, 0)));
            for (int turn = 0; turn < 30; turn++) {
                Cell cell = cells.get(random.nextInt(cells.size()));
                inputs.add(turn % 3 == 0 ? MinesInput.toggleFlag(cell) : MinesInput.chord(Cell.of(1, 0)));
            }
            Board board = Board.of(geometry, Scenes.scattered(geometry, 2, random));
            for (ReviewedMove move :
                    review(board, inputs.toArray(MinesInput[]::new)).moves()) {
                List<Set<Cell>> layouts = new BruteForce(move.view()).layouts();
                long deadly = layouts.stream()
                        .filter(mines -> move.opened().stream().anyMatch(mines::contains))
                        .count();
                assertThat(move.risk()).isCloseTo(deadly / (double) layouts.size(), within(1e-9));
                chords += move.opened().size() > 1 ? 1 : 0;
            }
        }
        assertThat(chords).isPositive();
    }

    @Test
    void aForcedGuessNamesASaferCell() {
        assertThat(last(Board.parse("*.....*"), reveal(1, 0), reveal(0, 0)).sentence())
                .endsWith("The risk was 50%. The safest cell was (3,0), at 25%. It hit a mine.");
    }

    @Test
    void onlyAProtectedFirstMoveIsCertain() {
        BoardConfig config = BoardConfig.of(10, 10, 20).withSeed(1);
        assertThat(last(Board.create(config), reveal(3, 3)).sentence())
                .isEqualTo("The first move, at (3,3), could not hit a mine.");
        assertThat(last(Board.create(config.withFirstClick(FirstClick.UNPROTECTED)), reveal(3, 3))
                        .risk())
                .isCloseTo(0.2, within(1e-12));
    }

    @Test
    void aChordOnAFlagThatIsProvablyWrongIsAMistakeThoughNoCellIsCertainlyAMine() {
        ReviewedMove chord = last(
                Board.parse("....\n*..*"), reveal(0, 0), reveal(1, 0), flag(2, 1), MinesInput.chord(Cell.of(1, 0)));

        assertThat(chord.sentence())
                .isEqualTo("The chord on the 1 at (1,0) was a mistake, since the flag on (2,1) was certainly wrong.");
        assertThat(chord.opened()).containsExactly(Cell.of(2, 0), Cell.of(0, 1), Cell.of(1, 1));
        assertThat(chord.steps().get(0).pattern()).isEqualTo("1-1");
    }

    @Test
    void aMineThatCostALifeIsKnownFromThenOn() {
        Board board = Board.parse("*...*.");
        ReviewedMove move =
                last(board.withConfig(board.config().withLives(2)), reveal(1, 0), reveal(0, 0), reveal(2, 0));

        assertThat(move.judgement()).isEqualTo(Judgement.CERTAIN);
        assertThat(move.steps())
                .extracting(Step::sentence)
                .containsExactly("The 1 at (1,0) already has its mine, at (0,0), so (2,0) is safe.");
    }

    @Test
    void clicksThatOpenNothingAndRedoneMovesAreLeftOut() {
        Review review = review(
                Board.parse(".*.*.*"),
                reveal(0, 0),
                reveal(0, 0),
                flag(1, 0),
                reveal(1, 0),
                MinesInput.PAUSE,
                reveal(2, 0),
                MinesInput.RESUME,
                reveal(2, 0).after(1500),
                MinesInput.UNDO,
                MinesInput.REDO,
                MinesInput.RESTART,
                reveal(4, 0));

        assertThat(review.moves()).extracting(ReviewedMove::input).containsExactly(0, 7, 11);
        assertThat(review.move(1).millis()).isEqualTo(1500);
        assertThatThrownBy(() -> review.move(3)).hasMessage("index: 3 is out of range; it must be 0 to 2");
    }

    @Test
    void aMoveIsShownOnTheBoardThatThePlayerSawHoweverItIsAskedFor() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.intermediate().withSeed(3));
        var recorder = Recorder.start(game);
        List<PlayerView> seen = new ArrayList<>();
        for (Cell cell : game.view().geometry().cells()) {
            if (game.board().isMine(cell)) {
                game.step(MinesInput.toggleFlag(cell));
            } else if (!game.board().isRevealed(cell)) {
                seen.add(game.view());
                game.step(MinesInput.reveal(cell));
            }
        }
        Review review = Review.of(recorder.replay());

        assertThat(review.moves())
                .hasSizeGreaterThan(50)
                .extracting(ReviewedMove::view)
                .isEqualTo(seen);
        for (int index = seen.size() - 1; index >= 0; index -= 3) {
            assertThat(review.move(index).view()).isEqualTo(seen.get(index));
        }
    }

    @Test
    void aReplayFileIsReviewedInAnyWordingAndOtherFilesAreRefused() throws JsonProcessingException {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(".*.*"));
        var recorder = Recorder.start(game);
        List.of(reveal(0, 0), reveal(1, 0)).forEach(game::step);
        MinesFile file = MinesFile.read(MinesJson.write(recorder.replay()).getBytes(StandardCharsets.UTF_8));

        ReviewedMove move = Review.of(file)
                .withWording(Wording.german().withCellNames(cell -> "F" + cell.x()))
                .move(1);

        assertThat(move.sentence())
                .isEqualTo("Das Öffnen von F1 war ein Fehler, denn F1 war mit Sicherheit eine Mine.");
        assertThat(move.steps().get(0).sentence()).startsWith("Die 1 auf F0");
        ObjectMapper mapper = new ObjectMapper();
        assertThat(mapper.readValue(mapper.writeValueAsString(move), ReviewedMove.class))
                .isEqualTo(move);
        assertThatThrownBy(() -> Review.of(new MinesFile.OfBoard(game.board())))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining("holds no replay");
    }

    @Test
    void aMouseReplayIsReviewedWithItsFirstClickProtected() {
        String rawvf = """
                RawVF_Version: Rev6
                Width: 4
                Height: 1
                Mines: 2
                Board:
                0*0*
                Events:
                0.00 lc 1 1 (8 8)
                0.00 lr 1 1 (8 8)
                1.20 lc 2 1 (24 8)
                1.25 lr 2 1 (24 8)
                """;
        List<ReviewedMove> moves = Review.of(MinesFile.read(rawvf.getBytes(StandardCharsets.UTF_8)))
                .moves();

        assertThat(moves).extracting(ReviewedMove::judgement).containsExactly(Judgement.CERTAIN, Judgement.MISTAKE);
        assertThat(moves.get(1).millis()).isEqualTo(1250);
    }

    @Test
    void risksAndJudgementsOfRandomPlayMatchACountOfEveryLayout() {
        Random random = new Random(7);
        Set<Judgement> chords = EnumSet.noneOf(Judgement.class);
        for (int seed = 0; seed < 600; seed++) {
            BoardConfig config = BoardConfig.of(4, 3, 4).withLives(2).withFirstClick(FirstClick.UNPROTECTED);
            List<MinesInput> inputs = new ArrayList<>();
            for (int turn = 0; turn < 60; turn++) {
                Cell cell = Cell.of(random.nextInt(4), random.nextInt(3));
                int kind = turn == 0 ? 0 : random.nextInt(10);
                inputs.add(
                        kind == 0
                                ? MinesInput.reveal(cell)
                                : kind < 3 ? MinesInput.toggleFlag(cell) : MinesInput.chord(cell));
            }
            for (ReviewedMove move : Review.of(
                            MinesweeperGame.create(config.withSeed(seed)).snapshot(), inputs)
                    .moves()) {
                int[] layouts = layouts(move.view());
                int opened = move.opened().stream()
                        .mapToInt(cell -> 1 << (4 * cell.y() + cell.x()))
                        .sum();
                double risk = share(layouts, layout -> (layout & opened) != 0);
                boolean safeCell = IntStream.range(0, 12)
                        .anyMatch(at -> move.view().tile(at % 4, at / 4).isCovered()
                                && share(layouts, layout -> (layout >> at & 1) == 1) == 0);

                assertThat(move.risk()).as("%s", move).isCloseTo(risk, within(1e-9));
                assertThat(move.judgement())
                        .isEqualTo(
                                risk == 0
                                        ? Judgement.CERTAIN
                                        : risk == 1
                                                ? Judgement.MISTAKE
                                                : safeCell ? Judgement.NEEDLESS_GUESS : Judgement.FORCED_GUESS);
                if (move.opened().size() > 1) {
                    chords.add(move.judgement());
                }
            }
        }
        assertThat(chords).containsExactly(Judgement.values());
    }

    private static double share(int[] layouts, IntPredicate holds) {
        return IntStream.of(layouts).filter(holds).count() / (double) layouts.length;
    }

    /** Returns every layout of a board of 4 x 3 that fits a view, with a bit for each cell. */
    private static int[] layouts(PlayerView view) {
        return IntStream.range(0, 1 << 12)
                .filter(layout -> Integer.bitCount(layout) == view.totalMines())
                .filter(layout -> IntStream.range(0, 12).allMatch(at -> fits(view.tile(at % 4, at / 4), layout, at)))
                .toArray();
    }

    private static boolean fits(Tile tile, int layout, int at) {
        boolean mine = (layout >> at & 1) == 1;
        if (!tile.isNumber()) {
            return mine || tile != Tile.TRIGGERED_MINE;
        }
        long around = IntStream.range(0, 12)
                .filter(other -> Math.abs(other % 4 - at % 4) <= 1 && Math.abs(other / 4 - at / 4) <= 1)
                .filter(other -> (layout >> other & 1) == 1)
                .count();
        return !mine && around == tile.number();
    }
}
