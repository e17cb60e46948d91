package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.view.Tiling;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a lasting record makes of many sittings, each of which goes through the CSV file. */
class RecordTest {
    private static final BoardConfig DAILY =
            BoardConfig.intermediate().withSeed(20812).withMode("daily");

    private Statistics record = Statistics.EMPTY;

    private void store(MinesweeperGame game) {
        Statistics sitting = game.statistics().dated("2030-01-31");
        record = Statistics.parseCsv(record.plus(sitting).toCsv());
        assertThat(record.plus(sitting).toCsv()).as("adding a sitting twice").isEqualTo(record.toCsv());
    }

    private static MinesweeperGame begin(MinesweeperGame game, int column) {
        game.step(MinesInput.reveal(Cell.of(column, 0)));
        return game;
    }

    private static MinesweeperGame win(MinesweeperGame game, int column) {
        begin(game, column);
        for (Cell cell : game.view().geometry().cells()) {
            if (!game.board().isMine(cell) && !game.board().isRevealed(cell)) {
                game.step(MinesInput.reveal(cell).after(300));
            }
        }
        return game;
    }

    private static MinesweeperGame lose(MinesweeperGame game) {
        game.step(MinesInput.reveal(begin(game, 0).board().mines().get(0)).after(300));
        return game;
    }

    private static MinesweeperGame restart(MinesweeperGame game) {
        game.step(MinesInput.RESTART);
        return game;
    }

    private static MinesweeperGame intermediate(int seed) {
        return MinesweeperGame.create(BoardConfig.intermediate().withSeed(seed));
    }

    /** Returns the boards played and won, the streak and the longest streak. */
    private List<Integer> figures(String mode) {
        ModeSummary summary = record.byMode().get(mode);
        return List.of(summary.played(), summary.won(), summary.streak(), summary.longestStreak());
    }

    @Test
    void aSeedThatTheRecordHasSeenIsARetryFromAnyFirstCell() {
        store(lose(MinesweeperGame.create(DAILY)));
        for (int column = 0; column < 3; column++) {
            store(win(MinesweeperGame.create(DAILY), column));
        }
        assertThat(figures("daily")).containsExactly(1, 0, 0, 0);
        assertThat(record.where(GameResult::success).results()).hasSize(3).allMatch(GameResult::retry);
    }

    @Test
    void soIsASuppliedLayoutAndOneThatWasGivenUp() {
        store(lose(MinesweeperGame.of(Board.parse(".*."))));
        store(win(MinesweeperGame.of(Board.parse(".*.")), 0));
        store(restart(begin(MinesweeperGame.create(DAILY), 0)));
        store(win(MinesweeperGame.create(DAILY), 0));
        store(win(MinesweeperGame.create(DAILY.withSeed(20813)), 0));
        assertThat(record.results()).map(GameResult::retry).containsExactly(false, true, true, false);
    }

    @Test
    void onlyTheSeedsOwnBoardIsTheDaily() {
        store(win(restart(win(restart(win(MinesweeperGame.create(DAILY), 0)), 0)), 0));
        assertThat(figures("daily")).containsExactly(1, 1, 1, 1);
        assertThat(figures("intermediate")).containsExactly(2, 2, 2, 2);
    }

    @Test
    void givingUpABegunBoardEndsAStreakAndLeavesNoRow() {
        MinesweeperGame game = win(intermediate(1), 0);
        for (int wins = 1; wins < 5; wins++) {
            win(restart(begin(restart(game), 0)), 0);
        }
        store(game);
        assertThat(figures("intermediate")).containsExactly(5, 5, 1, 1);
        assertThat(record.toCsv()).hasLineCount(6);
    }

    @Test
    void aSittingOfNothingButGivingUpEndsTheStreakOfItsOwnMode() {
        store(win(restart(restart(win(intermediate(1), 0))), 0));
        store(win(MinesweeperGame.create(DAILY), 0));
        assertThat(figures("intermediate")).as("a board that was never begun").containsExactly(2, 2, 2, 2);

        store(restart(begin(intermediate(2), 0)));
        assertThat(figures("intermediate")).containsExactly(2, 2, 0, 2);
        assertThat(figures("daily")).containsExactly(1, 1, 1, 1);
        store(win(intermediate(3), 0));
        assertThat(figures("intermediate")).containsExactly(3, 3, 1, 2);
    }

    @Test
    void aThousandRestartsFitACellOfASpreadsheet() {
        MinesweeperGame game = win(intermediate(1), 0);
        for (int board = 0; board < 1000; board++) {
            begin(restart(game), 0);
        }
        store(game);
        assertThat(record.toCsv()).hasSizeLessThan(4000);
        assertThat(figures("intermediate")).containsExactly(1, 1, 0, 1);
    }

    @Test
    void aBoardOfEditionOneThatIsFinishedAgainKeepsOneRow() {
        MinesweeperGame game = lose(
                MinesweeperGame.create(BoardConfig.intermediate().withSeed(1).withRules(1)));
        store(game);
        game.step(MinesInput.UNDO);
        store(win(game, 0));
        assertThat(record.results()).singleElement().matches(row -> row.success() && row.assisted());
    }

    /** The loss is the last line, and where the dates say so it is the oldest game. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-12-05          | 2026-12-04       | 2026-11-30       | 2
            05.12.2026          | 4.12.2026        | 30.11.26         | 2
            12/5/2026           | 12/4/2026        | 11/30/2026       | 2
            5/12/26             | 4/12/26          | 30/11/26         | 2
            12/5/2026           | 12/4/2026        | 12/3/2026        | 2
            2027-01-01          | 5-Dec-26         | November 3, 2026 | 2
            2026-12-05T13:00:00 | 2026-12-05 9:30  | 2026-12-05 08:15 | 2
            1/1/2026 1:00 PM    | 1/1/2026 11:00 AM| 1/1/2026 12:30 AM| 2
            2026-12-05          | 2026-12-05       | 2026-12-05       | 0
            2/3/2026            | 2/4/2026         | 3/1/2026         | 0
            friday              | thursday         | monday           | 0
            """)
    void aStreakGoesByTheDates(String first, String second, String last, int streak) {
        record = Statistics.parseCsv("rows;columns;mines;success;time;bbbv;clicks;assisted;date\n9;9;10;1;23;21;24;0;"
                + first + "\n9;9;10;1;36;18;19;0;" + second + "\n9;9;10;0;5;8;1;0;" + last);
        assertThat(figures("beginner")).containsExactly(3, 2, streak, 2);
    }

    @Test
    void theFirstBoardEverIsRememberedIfItIsGivenUp() {
        store(restart(begin(MinesweeperGame.create(DAILY), 0)));
        store(restart(begin(intermediate(1), 0)));
        assertThat(record.toCsv()).hasLineCount(1);

        store(win(intermediate(2), 0));
        store(win(MinesweeperGame.create(DAILY), 0));
        store(win(intermediate(1), 0));
        assertThat(record.results()).map(GameResult::retry).containsExactly(false, true, true);
    }

    @Test
    void aBoardThatHidesItsMinesIsKnownByItsSeedAndItsSize() {
        store(lose(MinesweeperGame.create(DAILY)));
        store(win(MinesweeperGame.create(DAILY.withHideMines(true)), 0));
        store(win(MinesweeperGame.create(BoardConfig.expert().withSeed(20812).withHideMines(true)), 0));
        assertThat(record.results()).map(GameResult::retry).containsExactly(false, true, false);
    }

    @Test
    void aSeedOnAnotherGridIsARetryAsItHasTheSameMines() {
        MinesweeperGame squares = lose(MinesweeperGame.create(DAILY));
        MinesweeperGame hexagons =
                win(MinesweeperGame.create(DAILY.withGrid(Tiling.HEX).withWrap(true)), 0);
        assertThat(hexagons.board().mines()).isEqualTo(squares.board().mines());
        store(squares);
        store(hexagons);
        assertThat(record.results()).map(GameResult::retry).containsExactly(false, true);
    }

    @Test
    void aSuppliedLayoutIsKnownWhereverFairGuessesMoveItsMines() {
        Board puzzle = Board.parse(".*\n..");
        puzzle = puzzle.withConfig(puzzle.config().withGuessing(Guessing.FAIR));
        MinesweeperGame moved = begin(begin(MinesweeperGame.of(puzzle), 0), 1);
        assertThat(moved.board().mines()).isNotEqualTo(puzzle.mines());

        store(win(MinesweeperGame.from(MinesJson.readSnapshot(MinesJson.write(moved.snapshot()))), 0));
        store(win(MinesweeperGame.of(puzzle), 0));
        assertThat(record.results()).map(GameResult::retry).containsExactly(false, true);
    }

    @Test
    void helpThatOnlyTheHostSawMarksTheRowOfThatBoard() {
        MinesweeperGame game = intermediate(1);
        Recorder.start(game).markAssisted();
        store(win(restart(win(game, 0)), 0));
        assertThat(record.results()).map(GameResult::assisted).containsExactly(true, false);
    }
}
