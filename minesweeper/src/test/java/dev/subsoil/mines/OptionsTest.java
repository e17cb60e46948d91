package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.mines.solver.Effort;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lives, automatic flags, a start, retries, a range for the 3BV, and pauses. */
class OptionsTest {
    private static final BoardConfig DAILY = BoardConfig.intermediate()
            .withNoGuess(true)
            .withStart(Cell.of(8, 8))
            .withSeed(20_812);

    private static MinesweeperGame game(String layout, int lives, boolean autoFlag) {
        Board board = Board.parse(layout);
        return MinesweeperGame.of(
                board.withConfig(board.config().withLives(lives).withAutoFlag(autoFlag)));
    }

    private static MinesInput reveal(int x, int y) {
        return MinesInput.reveal(Cell.of(x, y));
    }

    private static void win(MinesweeperGame game) {
        Fixtures.cells(game.board()).stream()
                .filter(cell -> !game.board().isMine(cell))
                .forEach(cell -> game.step(MinesInput.reveal(cell).after(10)));
    }

    @Test
    void aMineCostsALifeAndShowsNoOther() {
        MinesweeperGame game = game("*.*\n...\n..*", 2, false);
        game.step(reveal(0, 0));
        assertThat(game.view().toText()).isEqualTo("!??\n???\n???");
        assertThat(game.drain())
                .containsExactly(new MinesEvent.MineTriggered(Cell.of(0, 0)), new MinesEvent.LifeLost(1));
        assertThat(List.of(game.lives(), game.minesLeft())).containsExactly(1, 2);

        game.step(reveal(2, 0).after(700));
        assertThat(game.view().toText()).isEqualTo("!?!\n???\n??*");
        assertThat(game.outcome().status()).isEqualTo("lost");
        assertThat(game.elapsedMillis()).isEqualTo(700);
        game.step(MinesInput.UNDO);
        assertThat(game.lives()).isEqualTo(1);
    }

    @Test
    void theSolverTakesASurvivedMineAsKnown() {
        PlayerView view = PlayerView.parse("1!?\n???", 2);
        assertThat(Solver.safeCells(view)).containsExactly(Cell.of(0, 1), Cell.of(1, 1));
        assertThat(Solver.probabilities(view).at(Cell.of(1, 0))).isEqualTo(1);
        assertThat(Solver.probabilities(view).at(Cell.of(2, 0))).isEqualTo(0.5);
        assertThat(Solver.probabilities(PlayerView.parse("1!*\n???", 2)).at(Cell.of(1, 0)))
                .as("a lost board is read as the player faced it")
                .isEqualTo(1 / 3.0);
    }

    @Test
    void hintsAndMovesCarryAPlayerWithLivesToTheEnd() {
        int survived = 0;
        for (long seed = 0; seed < 40; seed++) {
            MinesweeperGame game = MinesweeperGame.create(
                    BoardConfig.of(7, 7, 14).withLives(15).withSeed(seed));
            Solver solver = Solver.withEffort(Effort.MEDIUM);
            while (!game.status().isOver()) {
                Cell cell = seed % 2 == 0
                        ? solver.nextMoves(game.view()).get(0)
                        : game.hint().get().cell();
                assertThat(game.view().tile(cell))
                        .as("%s in%n%s", cell, game.view())
                        .isEqualTo(Tile.HIDDEN);
                boolean certain = Solver.mineCells(game.view()).contains(cell);
                game.step(certain ? MinesInput.toggleFlag(cell) : MinesInput.reveal(cell));
            }
            assertThat(game.status()).isEqualTo(BoardStatus.WON);
            survived += 15 - game.lives();
        }
        assertThat(survived).isGreaterThan(20);
    }

    @Test
    void automaticFlagsAreNoClicksAndGoWithTheirMove() {
        MinesweeperGame game = game("..*.*.*", 1, true);
        game.step(reveal(0, 0));
        assertThat(game.view().toText()).isEqualTo("01F????");
        assertThat(game.clicks()).isEqualTo(1);
        game.step(MinesInput.UNDO);
        assertThat(game.minesLeft()).isEqualTo(3);

        win(game);
        assertThat(game.view().toText()).isEqualTo("01F2F2F");
        assertThat(game.statistics().results().get(0).flags()).hasValue(0);
    }

    @Test
    void flaggingRoundANumberIsOneClickAndNeedsCertainty() {
        MinesweeperGame game = game("*.*..", 1, false);
        List.of(reveal(1, 0), reveal(3, 0), MinesInput.flagAround(Cell.of(3, 0)))
                .forEach(game::step);
        assertThat(game.view().toText()).isEqualTo("?2?1?");
        game.step(MinesInput.flagAround(Cell.of(1, 0)));
        assertThat(game.view().toText()).isEqualTo("F2F1?");
        assertThat(game.clicks()).isEqualTo(4);
    }

    @Test
    void aStartOpensWhatThatRevealOpensAndTheTimerWaits() {
        MinesweeperGame game = MinesweeperGame.create(DAILY);
        BoardConfig plain = BoardConfig.intermediate().withNoGuess(true).withSeed(20_812);
        assertThat(game.view())
                .isEqualTo(Board.create(plain).reveal(Cell.of(8, 8)).board().view());

        game.tick(60, MinesInput.NONE);
        game.tick(5, MinesInput.toggleFlag(game.board().mines().get(0)));
        game.tick(2, MinesInput.NONE);
        assertThat(game.elapsedMillis()).isEqualTo(2000);
        assertThat(game.clicks()).isEqualTo(1);

        game.tick(1, MinesInput.RESTART);
        game.tick(9, MinesInput.NONE);
        assertThat(game.view().tile(8, 8)).isEqualTo(Tile.ZERO);
        assertThat(game.elapsedMillis()).isZero();
    }

    @Test
    void aDailyThatIsReloadedAfterEveryMoveVerifiesAgainstItsConfig() {
        BoardConfig daily =
                DAILY.withLives(2).withAutoFlag(true).withMinBbbv(50).withMode("daily");
        MinesweeperGame game = MinesweeperGame.create(daily);
        String save = MinesJson.write(game.snapshot());
        String replay = MinesJson.write(Recorder.start(game).replay());
        Statistics record = Statistics.EMPTY;
        int moves = 0;
        while (!game.status().isOver()) {
            game = MinesweeperGame.from(MinesJson.readSnapshot(save));
            var recorder = Recorder.resume(game, MinesJson.readReplay(replay));
            PlayerView view = game.view();
            Cell cell = moves++ == 3
                    ? game.board().mines().stream()
                            .filter(mine -> view.tile(mine) == Tile.HIDDEN)
                            .findFirst()
                            .get()
                    : Solver.bestMove(view);
            game.tick(0.7004, MinesInput.reveal(cell));
            save = MinesJson.write(game.snapshot());
            replay = MinesJson.write(recorder.replay());
            record = record.plus(game.statistics()).plus(game.statistics());
        }

        Verdict verdict = MinesJson.readReplay(replay).verify(MinesweeperGame.create(daily));
        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
        assertThat(verdict.outcome()).isEqualTo(new Outcome("won", (moves - 1) * 7004L / 10));
        assertThat(moves).isGreaterThan(40);
        assertThat(record.results())
                .singleElement()
                .matches(row -> row.mistakes().getAsLong() == 1);
        assertThat(MinesJson.readReplay(replay)
                        .verify(MinesweeperGame.create(daily.withLives(3)))
                        .message())
                .endsWith("config.lives");
    }

    @Test
    void aReplayWithAnotherOptionIsToldTheKeyButNotTheTrustedValue() {
        BoardConfig trusted = BoardConfig.beginner();
        var replay =
                Recorder.start(MinesweeperGame.create(trusted.withLives(2))).replay();
        assertThat(replay.verify(MinesweeperGame.create(trusted)).message()).endsWith("config.lives");
    }

    @Test
    void aStartNeverWinsTheBoardByItself() {
        BoardConfig sparse = BoardConfig.of(9, 9, 1).withSeed(1).withStart(Cell.of(4, 4));
        assertThat(LongStream.range(0, 50)
                        .mapToObj(seed -> Board.create(sparse.withSeed(seed)).status()))
                .containsOnly(BoardStatus.PLAYING);
    }

    @Test
    void aRetryIsTheSameLayoutAndIsMarked() {
        MinesweeperGame game = MinesweeperGame.create(DAILY);
        Board fresh = game.board();
        game.step(MinesInput.reveal(fresh.mines().get(0)));
        game.step(MinesInput.RETRY);
        assertThat(game.board()).isEqualTo(fresh);

        win(game);
        assertThat(game.outcome().status()).isEqualTo("won-on-retry");
        assertThat(game.statistics().results()).map(GameResult::retry).containsExactly(false, true);
        game.step(MinesInput.RESTART);
        assertThat(game.isRetry()).isFalse();
    }

    @Test
    void everyBoardHasA3bvInTheRangeAndOneThatFitsIsLeftAlone() {
        int leftAlone = 0;
        for (long seed = 0; seed < 100; seed++) {
            BoardConfig config = BoardConfig.beginner().withSeed(seed).withNoGuess(seed % 2 == 0);
            Board plain = Board.create(config).reveal(Cell.of(4, 4)).board();
            Board ranged = Board.create(config.withMinBbbv(18).withMaxBbbv(22))
                    .reveal(Cell.of(4, 4))
                    .board();
            assertThat(BoardMetrics.of(ranged).bbbv()).isBetween(18, 22);
            boolean fits = Math.abs(BoardMetrics.of(plain).bbbv() - 20) <= 2;
            assertThat(ranged.mines().equals(plain.mines())).isEqualTo(fits);
            leftAlone += fits ? 1 : 0;
        }
        assertThat(leftAlone).isBetween(1, 99);
    }

    @Test
    void aRangeOutOfReachIsNamedAndBreaksNoRenderLoop() {
        BoardConfig config = BoardConfig.beginner().withSeed(1).withMinBbbv(70);
        assertThatThrownBy(() -> Board.create(config.withStart(Cell.of(0, 0))))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining("minBbbv: 70 is out of reach");

        MinesweeperGame game = MinesweeperGame.create(config);
        game.step(reveal(0, 0));
        assertThat(game.drain()).singleElement().isInstanceOf(MinesEvent.NoBoardFound.class);
    }

    @ParameterizedTest
    @CsvSource({"2, true, won-paused", "2, false, won", "1, true, won"})
    void aPauseShowsInTheResultOrIsForbidden(int rules, boolean allowed, String status) {
        MinesweeperGame game = MinesweeperGame.create(DAILY.withRules(rules).withAllowPause(allowed));
        game.step(MinesInput.toggleFlag(game.board().mines().get(0)));
        game.step(MinesInput.PAUSE);
        game.step(MinesInput.RESUME.after(30_000));
        assertThat(game.elapsedMillis()).isEqualTo(allowed ? 0 : 30_000);
        win(game);
        assertThat(game.outcome().status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "lives": 0                                   | lives: 0 is out of range; it must be 1 to
            "autoFlag": "often"                          | autoFlag: "often" is not true or false
            "start": [10, 3]                             | start: (10,3) is outside the board of 10 x 10
            "start": [1, 1], "firstClick": "unprotected" | start: (1,1) could be a mine
            "start": [1, 1], "mines": 99                 | start: opening (1,1) would win the board
            "minBbbv": 81                                | minBbbv: 81 is out of range; it must be 1 to 80
            "minBbbv": 30, "maxBbbv": 20                 | minBbbv: 30 is above maxBbbv, which is 20
            "maxBbbv": 0                                 | maxBbbv: 0 is out of range
            "mode": "A\\uD83D"                           | mode: "A\\uD83D" holds half of a surrogate pair
            "mode": " daily"                             | mode: " daily" is not a name
            "extends": null                              | extends: null names no preset
            """)
    void aBadValueIsNamed(String keys, String message) {
        assertThatThrownBy(() -> MinesJson.readConfig("{" + keys + "}"))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(message);
    }
}
