package dev.subsoil.mines;

import static dev.subsoil.mines.MinesInput.HINT;
import static dev.subsoil.mines.MinesInput.NONE;
import static dev.subsoil.mines.MinesInput.PAUSE;
import static dev.subsoil.mines.MinesInput.REDO;
import static dev.subsoil.mines.MinesInput.RESTART;
import static dev.subsoil.mines.MinesInput.RESUME;
import static dev.subsoil.mines.MinesInput.UNDO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.view.Tile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinesweeperGameTest {
    private static final MinesInput LEFT = MinesInput.reveal(Cell.of(0, 0));
    private static final MinesInput MINE = MinesInput.reveal(Cell.of(1, 0));
    private static final MinesInput RIGHT = MinesInput.reveal(Cell.of(2, 0));
    private static final MinesInput FLAG = MinesInput.toggleFlag(Cell.of(1, 0));

    private final MinesweeperGame game = MinesweeperGame.of(Board.parse(".*."));

    private void play(MinesInput... inputs) {
        Arrays.stream(inputs).forEach(input -> game.tick(1, input));
    }

    @Test
    void theTimerRunsFromTheFirstRevealToTheEnd() {
        game.tick(4, FLAG);
        game.tick(0.5, NONE);
        assertThat(game.elapsedMillis()).isZero();
        game.tick(0.5009, LEFT);
        game.tick(2, NONE);
        assertThat(game.elapsedText()).isEqualTo("2.000");
        game.tick(1.0009, RIGHT);
        game.tick(52, NONE);
        assertThat(game.outcome()).isEqualTo(new Outcome("won", 3000));
        assertThat(game.elapsedMillis()).isEqualTo(3000);
        play(RESTART, NONE);
        assertThat(game.elapsedMillis()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void theTimeIsTheSameAtAnyFrameRateHoweverOftenThePlayerActs(int fps) {
        game.step(LEFT);
        IntStream.range(0, 10 * fps).forEach(frame -> game.tick(1.0 / fps, frame % 7 == 0 ? FLAG : NONE));
        assertThat(game.elapsedMillis()).isEqualTo(10_000);
    }

    @Test
    void theTimerRunsAtOnceOnABoardThatIsAlreadyOpen() {
        MinesweeperGame daily =
                MinesweeperGame.of(game.board().reveal(Cell.of(0, 0)).board());
        daily.tick(60, FLAG);
        String save = MinesJson.write(daily.snapshot());
        daily.tick(1, RIGHT);

        assertThat(daily.outcome()).isEqualTo(new Outcome("won", 61_000));
        assertThatThrownBy(() -> MinesJson.readSnapshot(save.replace("\"started\":true", "\"started\":false")))
                .hasMessageContaining("started: false contradicts");
    }

    @Test
    void aWinOnALaterBoardIsNotACleanOne() {
        MinesweeperGame daily = MinesweeperGame.create(BoardConfig.of(3, 3, 8));
        List.of(RESTART, LEFT).forEach(daily::step);

        assertThat(daily.outcome().status()).isEqualTo("won-after-restart");
    }

    @Test
    void aReplayIsWatchedAtThePaceOfItsTimer() {
        var recorder = Recorder.start(game);
        game.step(LEFT);
        game.step(RIGHT.after(1500));
        var playback = Playback.of(recorder.replay(), MinesweeperGame::from);

        playback.tick(1.499);
        assertThat(playback.game().status()).isEqualTo(BoardStatus.PLAYING);
        playback.tick(0.001);
        assertThat(playback.game().status()).isEqualTo(BoardStatus.WON);
    }

    @Test
    void everyEventSaysItsKindAndSurvivesAHostsMapper() throws IOException {
        play(LEFT, FLAG, UNDO, REDO, UNDO, PAUSE, RESUME, MINE, UNDO, RIGHT, MinesInput.RETRY, RESTART);
        List<MinesEvent> events = new ArrayList<>(game.drain());
        events.add(new MinesEvent.LifeLost(2));
        events.add(new MinesEvent.NoBoardFound(Cell.of(1, 2), "none"));
        ObjectMapper mapper = new ObjectMapper();

        assertThat(events).map(MinesEvent::kind).contains(MinesEvent.Kind.values());
        for (MinesEvent event : events) {
            assertThat(mapper.readValue(mapper.writeValueAsString(event), MinesEvent.class))
                    .isEqualTo(event);
        }
        assertThat(mapper.writeValueAsString(events.get(1)))
                .isEqualTo("{\"kind\":\"mark-changed\",\"cell\":{\"x\":1,\"y\":0},\"tile\":\"flag\"}");
    }

    @Test
    void daysWithoutAnActionAreAllCounted() {
        game.step(LEFT);
        IntStream.range(0, 100).forEach(frame -> game.tick(3000, NONE));
        play(RIGHT);
        assertThat(game.outcome().score()).isEqualTo(300_001_000);
    }

    @Test
    void aGameWakesFromHoursOfSleep() {
        play(LEFT, PAUSE);
        game.tick(7200, NONE);
        game.tick(7200, RESUME);
        assertThat(game.isPaused()).isFalse();
        assertThat(game.elapsedMillis()).isEqualTo(1000);

        game.tick(7200, RESUME);
        assertThat(game.elapsedMillis()).as("time that was not paused counts").isEqualTo(7_201_000);
        game.step(MINE);
        game.tick(1e9, RESTART);
        assertThat(game.status()).isEqualTo(BoardStatus.READY);
    }

    @ParameterizedTest
    @CsvSource({"restart", "retry", "rewind"})
    void theNextBoardsTimerStartsAtZero(String how) {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(1));
        var history = History.start(game, 10);
        game.step(LEFT);
        game.tick(30, NONE);
        if (how.equals("rewind")) {
            history.rewind(1);
        } else {
            game.step(how.equals("retry") ? MinesInput.RETRY : RESTART);
        }
        game.step(MinesInput.reveal(Cell.of(0, 0)));
        assertThat(game.status()).isEqualTo(BoardStatus.PLAYING);
        assertThat(game.elapsedMillis()).isZero();
    }

    @Test
    void aPauseStopsTheTimerHidesTheViewAndTakesNoMoves() {
        play(LEFT, PAUSE, PAUSE, MINE, UNDO, HINT, NONE);
        assertThat(game.view().toText()).isEqualTo("???");
        assertThat(List.of(game.canUndo(), game.isAssisted())).containsOnly(false);
        play(RESUME, NONE);
        assertThat(game.view().toText()).isEqualTo("1??");
        assertThat(game.elapsedMillis()).isEqualTo(2000);
        assertThat(game.drain()).hasSize(3).endsWith(new MinesEvent.Paused(), new MinesEvent.Resumed());
        assertThat(game.drain()).isEmpty();
    }

    @Test
    void aFinishedBoardAddsOneRowAndAnAbandonedOneNone() {
        play(LEFT, LEFT, MINE, RIGHT, RESTART, FLAG, RESTART);
        assertThat(game.statistics().toCsv().lines().skip(1))
                .singleElement(STRING)
                .startsWith("1,3,1,false,2.000,2,3,false,");
    }

    @ParameterizedTest
    @CsvSource({"0, 3660, 1:01:00", "1, 3659.5, 1:00:59.5", "2, 3659.51, 1:00:59.51", "3, 3659.505, 1:00:59.505"})
    void timesAreRoundedToThePrecision(int decimals, String seconds, String clock) {
        MinesweeperGame timed = MinesweeperGame.of(Board.parse(".*."), decimals);
        timed.step(LEFT);
        timed.step(RIGHT.after(3_659_505));
        assertThat(timed.elapsedText()).isEqualTo(seconds);
        assertThat(timed.statistics().results().get(0).millis())
                .isEqualTo(Math.round(1000 * Double.parseDouble(seconds)));
        assertThat(timed.statistics().toString()).contains("true  " + clock + "     2       2     false");
    }

    @Test
    void undoingALossAndWinningLeavesOneAssistedRow() {
        play(LEFT, MINE, UNDO);
        assertThat(game.statistics().results()).singleElement().matches(row -> row.assisted() && !row.success());
        play(RIGHT);
        assertThat(game.statistics().results()).singleElement().matches(row -> row.assisted() && row.success());
        assertThat(game.outcome()).isEqualTo(new Outcome("won-assisted", 2000));
        play(RESTART);
        assertThat(game.isAssisted()).isFalse();
    }

    @Test
    void aHintMarksTheGameUnlessItIsOver() {
        MinesweeperGame helped = game.copy();
        List.of(LEFT, HINT, RIGHT).forEach(helped::step);
        play(LEFT, RIGHT, HINT);
        assertThat(List.of(helped.isAssisted(), game.isAssisted())).containsExactly(true, false);
    }

    @Test
    void onlyAMoveThatChangesSomethingEndsRedo() {
        play(LEFT, FLAG, UNDO, LEFT);
        game.drain();
        play(REDO);
        assertThat(game.drain())
                .containsExactly(new MinesEvent.Redone(), new MinesEvent.MarkChanged(Cell.of(1, 0), Tile.FLAG));
        play(UNDO, RIGHT);
        assertThat(game.canRedo()).isFalse();
    }

    @Property(tries = 100, seed = "1")
    void undoAndRedoWalkThroughTheSameBoardsOnOneLayout(@ForAll long seed) {
        MinesweeperGame walked = MinesweeperGame.create(Fixtures.randomConfig(seed));
        Random random = new Random(seed);
        List<Board> boards = new ArrayList<>(List.of(walked.board()));
        Stream.generate(() -> Fixtures.nextInput(walked, random))
                .limit(60)
                .filter(input -> input.cell().isPresent())
                .forEach(input -> {
                    walked.step(input);
                    if (!walked.drain().isEmpty()) {
                        boards.add(walked.board());
                    }
                });
        List<Cell> mines = walked.board().mines();
        for (int i = boards.size() - 2; i >= 0; i--) {
            walked.step(UNDO);
            assertThat(List.of(
                            walked.view(),
                            walked.status(),
                            walked.minesLeft(),
                            walked.board().mines()))
                    .containsExactly(
                            boards.get(i).view(),
                            boards.get(i).status(),
                            boards.get(i).minesLeft(),
                            mines);
        }
        assertThat(walked.canUndo()).isFalse();
        for (Board board : boards.subList(1, boards.size())) {
            walked.step(REDO);
            assertThat(walked.view()).isEqualTo(board.view());
        }
    }

    @Test
    void undoPauseAndRestartAreReported() {
        play(FLAG, UNDO);
        assertThat(List.of(game.canRedo(), game.isPaused())).containsExactly(true, false);
        play(PAUSE);
        assertThat(List.of(game.canRedo(), game.isPaused())).containsExactly(false, true);
        assertThatThrownBy(() -> play(MinesInput.reveal(Cell.of(3, 0)))).hasMessageContaining("(3,0) is outside");
        play(RESTART);
        assertThat(game.drain()).endsWith(new MinesEvent.Undone(), new MinesEvent.Paused(), new MinesEvent.Restarted());
        assertThat(game.isPaused()).isFalse();
    }

    @Test
    void restoringOrRewindingDropsEventsAndTellsARecorder() {
        MinesweeperGame earlier = game.copy();
        var recorder = Recorder.start(game);
        play(LEFT);
        assertThat(game.snapshot()).isNotEqualTo(earlier.snapshot());
        game.rewindTo(earlier);
        assertThat(game.drain()).isEmpty();
        play(FLAG);
        game.restore(MinesweeperGame.create(BoardConfig.expert(), 2).snapshot());
        assertThat(game.drain()).isEmpty();
        assertThat(game.timePrecision()).isEqualTo(2);
        assertThat(recorder.replay().length()).isZero();
        assertThat(recorder.replay().start().config()).isEqualTo(BoardConfig.expert());
    }

    @Test
    void aRemovedListenerHearsNoMore() {
        List<MinesInput> heard = new ArrayList<>();
        StepListener<MinesInput> listener = heard::add;
        game.addListener(listener);
        play(LEFT, NONE, FLAG);
        game.removeListener(listener);
        play(RIGHT);
        assertThat(heard).containsExactly(LEFT, FLAG.after(2000));
    }

    @Test
    void eachRestartLaysAnotherBoard() {
        MinesweeperGame expert = MinesweeperGame.create(BoardConfig.expert());
        Set<String> layouts = new HashSet<>();
        for (int i = 0; i < 20; i++) {
            expert.step(LEFT);
            layouts.add(expert.board().toLayoutText());
            expert.step(RESTART);
        }
        assertThat(layouts).hasSize(20);
    }

    @Test
    void historyAndUndrainedEventsAreBoundedAndStillSave() {
        IntStream.range(0, 20_003).forEach(i -> game.step(FLAG));
        assertThat(game.drain()).hasSize(4096);
        MinesweeperGame loaded = MinesweeperGame.from(MinesJson.readSnapshot(MinesJson.write(game.snapshot())));
        assertThat(loaded.snapshot()).isEqualTo(game.snapshot());
        int undone = 0;
        for (; loaded.canUndo(); undone++) {
            loaded.step(UNDO);
        }
        assertThat(undone).isEqualTo(10_003);
    }

    @Test
    void badArgumentsAreNamedAndChangeNothing() {
        play(LEFT);
        MinesSnapshot before = game.snapshot();
        assertThatThrownBy(() -> game.tick(1, MinesInput.chord(Cell.of(-1, 0))))
                .hasMessageContaining("(-1,0) is outside");
        assertThatThrownBy(() -> game.rewindTo(MinesweeperGame.create(BoardConfig.expert())))
                .hasMessageContaining("another config");
        assertThat(game.snapshot()).isEqualTo(before);
        assertThatThrownBy(() -> MinesweeperGame.create(BoardConfig.expert(), 4))
                .hasMessage("timePrecision: 4 is out of range; it must be 0 to 3");
        assertThatThrownBy(() ->
                        MinesweeperGame.of(game.board().reveal(Cell.of(1, 0)).board()))
                .hasMessageContaining("already lost");
        assertThatThrownBy(() -> game.tick(0, null)).hasMessageContaining("MinesInput.NONE");
        assertThatThrownBy(() -> NONE.after(-1)).hasMessageContaining("millis: -1");
    }
}
