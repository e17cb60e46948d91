package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.review.Review;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One game that runs over many boards, or for a long time. */
class LongGameTest {
    private static final BoardConfig TINY = BoardConfig.of(4, 1, 1).withSeed(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aDrainedGameSavesAsMuchAtItsLastBoardAsAtItsSecondAndLosesNoRow(int edition) {
        MinesweeperGame game = MinesweeperGame.create(TINY.withRules(edition));
        MinesweeperGame undrained = game.copy();
        var recorder = Recorder.start(game);
        Set<String> stored = new HashSet<>();
        int early = 0;
        for (int board = 1; board <= 2000; board++) {
            for (MinesweeperGame each : List.of(game, undrained)) {
                each.step(MinesInput.RESTART);
                Fixtures.win(each, 100);
            }
            game.drainStatistics().results().forEach(row -> stored.add(row.id()));
            early = board == 2 ? MinesJson.write(recorder.save()).length() : early;
        }
        String save = MinesJson.write(recorder.save());

        assertThat(stored).hasSize(2000);
        assertThat(save).hasSizeLessThan(early + 150);
        assertThat(MinesJson.resume(save).game().checksum()).isEqualTo(undrained.checksum());
        assertThat(MinesJson.readReplay(save)
                        .verify(MinesweeperGame.create(TINY.withRules(edition)))
                        .isVerified())
                .isTrue();
    }

    @Test
    void eachBoardHasItsOwnReplayAndReview() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.beginner().withSeed(4));
        var recorder = Recorder.start(game);
        Fixtures.win(game, 100);
        long firstClicks = game.clicks();
        game.step(MinesInput.RESTART);
        Fixtures.win(game, 100);

        assertThat((long) Review.of(recorder.replay()).size()).isEqualTo(game.clicks());
        assertThat(MinesweeperGame.from(recorder.replay().start()).statistics().results())
                .isEmpty();
        assertThat(recorder.drainFinished())
                .map(replay -> (long) replay.length())
                .containsExactly(firstClicks);
    }

    @Test
    void aBoardThatIsBegunAndLeftIsKeptInTheSaveAndIsNoRow() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(1));
        MinesInput first = MinesInput.reveal(Cell.of(0, 0));
        List.of(MinesInput.RESTART, first, MinesInput.RETRY, first, MinesInput.RESTART, first, MinesInput.RESTART)
                .forEach(game::step);
        String save = MinesJson.write(game.snapshot());

        assertThat(game.statistics().results()).isEmpty();
        assertThat(Fixtures.json(save).get("givenUp"))
                .as("neither an untouched board nor a retry")
                .hasSize(2);
        assertThat(MinesJson.readSnapshot(save)).isEqualTo(game.snapshot());
    }

    @Test
    void aRowOfTheFirstEditionKeepsItsIdentityThroughAnUndo() {
        Board board = Board.parse(".*.");
        MinesweeperGame game =
                MinesweeperGame.of(board.withConfig(board.config().withRules(1)), 0);
        game.step(MinesInput.reveal(Cell.of(0, 0)));
        Fixtures.lose(game);
        Statistics record = game.statistics();
        game.step(MinesInput.UNDO);
        Fixtures.win(game, 300);

        assertThat(record.plus(game.statistics()).results()).singleElement().matches(GameResult::success);
    }

    @ParameterizedTest
    @ValueSource(ints = {3660, 86_400, 3 * 86_400 + 7})
    void anyWaitIsTakenCountedAndSaved(int seconds) {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(".*."));
        var recorder = Recorder.start(game);
        game.tick(seconds, MinesInput.NONE);
        game.tick(Double.MAX_VALUE, MinesInput.reveal(Cell.of(0, 0)));
        game.tick(seconds, MinesInput.NONE);
        game.tick(seconds, MinesInput.reveal(Cell.of(2, 0)));

        assertThat(MinesJson.readReplay(MinesJson.write(recorder.save()))
                        .rank(MinesweeperGame.of(Board.parse(".*.")))
                        .score())
                .hasValue(2000L * seconds);
    }
}
