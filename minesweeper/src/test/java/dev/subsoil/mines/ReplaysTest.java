package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplaysTest {
    private static final BoardConfig CONFIG = BoardConfig.beginner().withSeed(5);

    /** Wins at 144 frames a second, with a reveal every half second. */
    private static String recordWin(MinesweeperGame game) {
        var recorder = Recorder.start(game);
        for (Cell cell : Fixtures.cells(game.board())) {
            if (!game.board().isMine(cell) && !game.board().isRevealed(cell)) {
                IntStream.range(0, 71).forEach(frame -> game.tick(1 / 144.0, MinesInput.NONE));
                game.tick(1 / 144.0, MinesInput.reveal(cell));
            }
        }
        return MinesJson.write(recorder.replay());
    }

    private static Verdict verify(String replay, BoardConfig trusted) {
        return MinesJson.readReplay(replay).verify(MinesweeperGame.create(trusted));
    }

    @Test
    void aRecordingOfFramesVerifiesWithItsTrueTime() {
        MinesweeperGame game = MinesweeperGame.create(CONFIG, 1);
        Verdict verdict = verify(recordWin(game), CONFIG);
        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.VERIFIED);
        assertThat(verdict.outcome()).isEqualTo(new Outcome("won", 500 * (game.clicks() - 1)));
    }

    @Test
    void aChangedScoreInputSeedOrConfigDoesNotVerify() {
        String replay = recordWin(MinesweeperGame.create(CONFIG));
        assertThat(verify(replay.replaceFirst("\"score\":\\d+", "\"score\":1"), CONFIG)
                        .kind())
                .isEqualTo(Verdict.Kind.FALSE_RESULT);
        assertThat(verify(replay.replaceFirst(":500r", ":499r"), CONFIG).kind()).isEqualTo(Verdict.Kind.DIVERGED);
        assertThat(verify(replay, CONFIG.withSeed(6)).message()).endsWith("config.seed");
        assertThat(verify(replay, CONFIG.withMines(11)).message()).endsWith("config.mines");
    }

    @Test
    void aStartWithAChosenLayoutOrFromASaveDoesNotVerify() {
        Board known = Board.create(CONFIG).reveal(Cell.of(0, 0)).board().covered();
        assertThat(verify(recordWin(MinesweeperGame.of(known)), CONFIG).message())
                .contains("they differ in layout");
        assertThat(verify(recordWin(Fixtures.played(CONFIG, 3)), CONFIG).message())
                .contains("starts from a save");
    }

    @Test
    void inputsThatCannotBePlayedAreRefusedOnReading() {
        String replay = recordWin(MinesweeperGame.create(CONFIG));
        assertThatThrownBy(() -> MinesJson.readReplay(replay.replace(":r0,0", ":r9,0")))
                .hasMessageContaining("in step 1, (9,0) is outside");
        assertThatThrownBy(() -> MinesJson.readReplay(replay.replace(":r0,0", ":r")))
                .hasMessageContaining("is not a run");
    }

    @Test
    void anHourAtThreeClicksASecondIsUnder200Kilobytes() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(1));
        var recorder = Recorder.start(game);
        Fixtures.script(BoardConfig.expert().withSeed(1), 3 * 3600).forEach(game::step);
        assertThat(MinesJson.write(recorder.replay())).hasSizeLessThan(200_000);
    }
}
