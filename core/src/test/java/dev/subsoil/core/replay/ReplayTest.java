package dev.subsoil.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.ReplayShape;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final Shape<Replay<Integer, List<Long>>> SHAPE = new ReplayShape<>(
            Containers.listOf(Shapes.LONG),
            String::valueOf,
            word -> word.matches("\\d") ? Optional.of(Integer.valueOf(word)) : Optional.empty());

    private final Tally game = new Tally();
    private final Recorder<Integer, List<Long>> recorder = Recorder.start(game);

    private String record() {
        IntStream.range(0, 1500).forEach(step -> game.step(step / 500 + 1));
        return Json.compact(SHAPE, recorder.replay());
    }

    @Test
    void storesRunsAndProvesItsScore() {
        String json = record();
        Verdict verdict = Json.read(json, SHAPE).verify(new Tally());

        assertThat(json).contains("\"500:1 500:2 500:3\"");
        assertThat(verdict.message()).isEqualTo("verified: score 3000 (playing) after 1500 steps");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "score":3000 | "score":3001    | FALSE_RESULT    | claims score 3001 (playing), but its inputs give score 3000
            500:2        | 499:2 1:3       | DIVERGED        | steps 601 to 1200
            500:3        | 499:3 1:4       | DIVERGED        | steps 1201 to 1500
            "fromSave":false | "fromSave":true | DIFFERENT_START | starts from a save, but it starts at step 0
            [0,0]        | [0,50]          | DIFFERENT_START | does not start from the trusted game: they differ in tally
            """)
    void aChangedReplayDoesNotVerify(String from, String to, Verdict.Kind kind, String reason) {
        Verdict verdict = Json.read(record().replace(from, to), SHAPE).verify(new Tally());

        assertThat(verdict.isVerified()).isFalse();
        assertThat(verdict.kind()).isEqualTo(kind);
        assertThat(verdict.message()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            500:2 | 501:2      | steps: 1500 contradicts the inputs
            500:2 | 500:x      | "500:x" after step 500 is not a run
            500:2 | 0:2        | "0:2" after step 500 is not a run
            500:2 | 99999999:2 | limit of 24 hours
            """)
    void aDamagedReplayIsRefused(String from, String to, String reason) {
        String json = record().replace(from, to);

        assertThatThrownBy(() -> Json.read(json, SHAPE)).hasMessageContaining(reason);
    }

    @Test
    void aReplayOverTheBudgetIsNotPlayed() {
        Verdict verdict = Json.read(record(), SHAPE).verify(new Tally(), 1499);

        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.TOO_LONG);
        assertThat(verdict.playedSteps()).isZero();
    }

    @Test
    void costlyStepsHaveABudgetOfTheirOwnThatLeavesOutTheCostliest() {
        game.play(5, 900, 7, 8, 0); // Each input is that much work.
        var replay = recorder.replay();

        assertThat(replay.verify(new Tally(), 5, 20).isVerified()).isTrue();
        Verdict verdict = replay.verify(new Tally(), 5, 19);
        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.TOO_LONG);
        assertThat(verdict.message())
                .isEqualTo("the replay uses up the budget of 19 units of work in 4 of its 5 steps");
        assertThatThrownBy(() -> replay.verify(new Tally(), 5, -1)).hasMessageContaining("maxWork: -1");
    }

    @Test
    void workIsBoundedWhenTheCallerNamesNoBudget() {
        game.play(2_000_000, 2_000_000, 2_000_000, 2_000_000);

        assertThat(recorder.replay().verify(new Tally()).playedSteps()).isEqualTo(3);
    }

    @Test
    void aReplayOfAnOlderEditionIsNotPlayed() {
        game.play(1, 2);

        Verdict verdict = recorder.replay().verify(Tally.from(List.of(0L, 0L, 2L)));

        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.OTHER_EDITION);
        assertThat(List.of(verdict.edition(), verdict.playedSteps())).containsExactly(1, 0);
        assertThat(verdict.message())
                .isEqualTo("the replay was played under edition 1 of the rules, but the trusted game is of edition 2");
    }

    @Test
    void aReplayOfANewerEditionNeedsAServerOfThatEdition() {
        game.restore(List.of(0L, 0L, 2L));
        game.play(1, 2);

        Verdict verdict = recorder.replay().verify(Tally.from(List.of(0L, 0L, 2L)));

        assertThat(verdict.edition()).isEqualTo(2);
        assertThat(verdict.message()).isEqualTo("verified: score 6 (playing) after 2 steps");
        assertThat(recorder.replay().verify(new Tally()).kind()).isEqualTo(Verdict.Kind.OTHER_EDITION);
    }

    @Test
    void aRecordingRunsOnWhenAFinishedGameIsContinued() {
        game.play(3, Tally.QUIT, 9, 9, Tally.CONTINUE, 4);

        assertThat(recorder.replay().inputs()).containsExactly(3, Tally.QUIT, Tally.CONTINUE, 4);
        assertThat(recorder.replay().verify(new Tally()).message())
                .isEqualTo("verified: score 7 (playing) after 4 steps");
    }

    @Test
    @Tag("soak")
    void aDayOfInputsThatChangeAtEveryStepIsWrittenAndRead() {
        IntStream.range(0, Replay.MAX_STEPS).forEach(step -> {
            game.step(step % 2);
            game.drain();
        });

        String json = Json.compact(SHAPE, recorder.replay());
        var read = Json.read(json, SHAPE);

        assertThat(json).contains("\"inputs\":[\"0 1 0 1 ");
        assertThat(read.length()).isEqualTo(5_184_000);
        assertThat(read.verify(new Tally(), Replay.MAX_STEPS, Long.MAX_VALUE).message())
                .isEqualTo("verified: score 2592000 (playing) after 5184000 steps");
    }

    @Test
    void aListOfRunsMayLeaveOutACountOfOneButAStringMayNot() {
        String json = record();
        String listed = json.replace("\"500:1 500:2 500:3\"", "[\"499:1 1\", \"2 499:2 500:3\"]");

        assertThat(Json.read(listed, SHAPE)).isEqualTo(recorder.replay());
        assertThatThrownBy(() -> Json.read(json.replace("500:1", "499:1 1"), SHAPE))
                .hasMessageContaining("\"1\" after step 499 is not a run");
    }

    @Test
    void aRewindCutsTheRecordingBackAndMarksIt() {
        var history = History.start(game, 1000);
        record();
        history.rewind(950);
        game.play(9);

        Verdict verdict = recorder.replay().verify(new Tally());

        assertThat(verdict.message())
                .isEqualTo("verified: score 609 (playing) after 551 steps; the recording was rewound");
    }

    @Test
    void aRecordingFromASaveSaysSoAndVerifiesOnlyAgainstThatSave() {
        game.play(1);
        game.restore(List.of(10L, 500L));
        game.play(2);
        var replay = recorder.replay();

        assertThat(replay.verify(new Tally()).message()).contains("starts from a save");
        assertThat(replay.verify(Tally.from(List.of(10L, 500L))).outcome().score())
                .isEqualTo(502);
    }

    @Test
    void aClosedRecorderKeepsWhatItHad() {
        game.play(1, 2);
        recorder.close();
        game.play(3);

        assertThat(recorder.replay().outcome().score()).isEqualTo(3);
        assertThat(recorder.replay().inputs().get(1)).isEqualTo(2);
    }

    @Test
    void aReplayCanBePutTogetherFromItsParts() {
        record();
        var whole = recorder.replay();
        List<Integer> inputs = new ArrayList<>(whole.inputs());

        var rebuilt = Replay.of(whole.start(), inputs, whole.checksums(), whole.outcome(), false, false);
        inputs.remove(0);

        assertThat(rebuilt).isEqualTo(whole);
        assertThat(rebuilt.verify(new Tally()).isVerified()).isTrue();
        assertThatThrownBy(() -> rebuilt.inputs().set(0, 9)).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> Replay.of(whole.start(), inputs, List.of(0L), whole.outcome(), false, false))
                .hasMessage("checksums: there are 1, but 1499 steps have 3");
        assertThatThrownBy(() -> whole.verify(new Tally(), -1)).hasMessageContaining("maxSteps: -1");
    }

    @Test
    void playbackKeepsThePaceOfTheRecording() {
        game.play(2, 0, 4, 1); // Tenths of a second.
        Playback<Tally> playback = Playback.of(recorder.replay(), Tally::from);

        playback.tick(0.15);
        assertThat(List.of(playback.position(), playback.alpha())).isEqualTo(List.of(0, 0.75));
        playback.tick(0.15);
        assertThat(List.of(playback.position(), playback.alpha())).isEqualTo(List.of(2, 0.25));
        playback.seek(2);
        assertThat(playback.alpha()).isZero();
        playback.tick(60);
        assertThat(List.of(playback.position(), playback.alpha())).isEqualTo(List.of(4, 1.0));
        assertThat(playback.game().drain()).containsExactly("3:+4", "4:+1");
        assertThatThrownBy(() -> playback.tick(-1)).hasMessageContaining("dt");
    }

    @Test
    void playbackSeeksBothWaysAndStopsAtTheEnd() {
        Playback<Tally> playback = Playback.of(Json.read(record(), SHAPE), Tally::from);

        playback.seek(1499);
        assertThat(playback.step()).isTrue();
        assertThat(playback.game().drain()).containsExactly("1500:+3");
        assertThat(playback.step()).isFalse();
        playback.seek(700);
        assertThat(playback.game().snapshot()).containsExactly(700L, 900L);
        assertThatThrownBy(() -> playback.seek(1501)).hasMessageContaining("0 to 1500");
    }
}
