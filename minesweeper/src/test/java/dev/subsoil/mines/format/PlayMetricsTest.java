package dev.subsoil.mines.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayMetricsTest {
    /** A 3BV of 3 in 1.25 s, with 4 effective clicks out of 6. */
    private static final MouseReplay REPLAY = Avf.read(ReplayWriter.avf(false, "B3T2.25"));

    private static PlayMetrics recorded(MinesweeperGame game, List<MinesInput> inputs) {
        var recorder = Recorder.start(game);
        inputs.forEach(game::step);
        return PlayMetrics.of(recorder.replay());
    }

    @Test
    void theRatiosFollowTheirDefinitions() {
        PlayMetrics metrics = REPLAY.metrics();
        assertThat(metrics.bbbvPerSecond()).hasValue(2.4);
        assertThat(metrics.efficiency()).hasValue(0.5);
        assertThat(metrics.correctness()).hasValue(4 / 6.0);
        assertThat(metrics.throughput()).hasValue(0.75);
        assertThat(metrics.stnb()).hasValueCloseTo(36 * 3 / Math.pow(1.25, 1.7), within(1e-9));
    }

    @Test
    void ourOwnReplayOfTheSameMovesHasTheSameMeasuresButNoPath() {
        PlayMetrics ours = recorded(MinesweeperGame.of(REPLAY.start()), REPLAY.inputs());
        assertThat(ours.path()).isEmpty();
        assertThat(ours).hasToString(REPLAY.metrics().toString().replace("path=266.0", "path=null"));
    }

    @Test
    void aLossScalesStnbByThePartThatWasSolved() {
        PlayMetrics lost = recorded(
                MinesweeperGame.of(REPLAY.start()),
                List.of(
                        MinesInput.reveal(Cell.of(4, 4)),
                        MinesInput.reveal(Cell.of(1, 1)).after(1000)));
        assertThat(lost.effectiveClicks()).isEqualTo(new Clicks(1, 0, 0));
        assertThat(lost.stnb()).hasValueCloseTo(36 * Math.sqrt(1 / 3.0), within(1e-9));
    }

    @Test
    void whatWasOpenAtTheStartAndEarlierBoardsDoNotCount() {
        Board opened = REPLAY.start().reveal(Cell.of(4, 4)).board();
        PlayMetrics rest = recorded(
                MinesweeperGame.of(opened),
                List.of(MinesInput.reveal(Cell.of(0, 0)).after(500)));
        assertThat(rest.solvedBbbv()).isEqualTo(1);
        assertThat(rest.bbbvPerSecond()).hasValue(2);

        MinesInput corner = MinesInput.reveal(Cell.of(0, 0));
        PlayMetrics second = recorded(
                MinesweeperGame.create(BoardConfig.beginner().withSeed(1)),
                List.of(corner, corner.after(900), MinesInput.RESTART, corner, MinesInput.PAUSE, corner));
        assertThat(second.clicks()).isEqualTo(new Clicks(1, 0, 0));
        assertThat(second.bbbvPerSecond()).isEmpty();
        assertThat(second.stnb()).isEmpty();
    }

    @Test
    void aPlainMapperWritesEveryMeasure() throws JsonProcessingException {
        PlayMetrics oneClick =
                recorded(MinesweeperGame.of(Board.parse("..*")), List.of(MinesInput.reveal(Cell.of(0, 0))));
        assertThat(new ObjectMapper().writeValueAsString(oneClick)).isEqualTo("""
                {"layout":{"bbbv":1,"openings":1,"islands":0,"solvedBbbv":1,"zini":1,"humanZini":1},\
                "solvedBbbv":1,"millis":0,"clicks":{"left":1,"right":0,"chords":0},\
                "effectiveClicks":{"left":1,"right":0,"chords":0},\
                "bbbvPerSecond":null,"efficiency":1.0,"correctness":1.0,"throughput":1.0,"path":null,"stnb":null}""");
    }
}
