package dev.subsoil.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.InvalidDataException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest {
    private final Tally game = new Tally();
    private final Recorder<Integer, List<Long>> recorder = Recorder.start(game);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 599, 600, 601, 1300})
    void aResumedRecordingVerifiesFromTheTrueStart(int savedAt) {
        IntStream.range(0, savedAt).forEach(step -> game.step(1));
        Tally loaded = Tally.from(game.snapshot());

        var resumed = Recorder.resume(loaded, recorder.replay());
        IntStream.range(savedAt, 1300).forEach(step -> loaded.step(1));

        assertThat(resumed.replay().verify(new Tally()).message())
                .isEqualTo("verified: score 1300 (playing) after 1300 steps");
    }

    @Test
    void aRecordingThatRunsPastTheSaveIsCutBackAndMarkedForGood() {
        game.play(1, 2);
        Tally loaded = Tally.from(game.snapshot());
        game.play(new int[700]);

        var resumed = Recorder.resume(loaded, recorder.replay());
        loaded.play(4);

        assertThat(Recorder.resume(loaded, resumed.replay())
                        .replay()
                        .verify(new Tally())
                        .message())
                .isEqualTo("verified: score 7 (playing) after 3 steps; the recording was rewound");
        assertThat(recorder.replay().length()).isEqualTo(702);
    }

    @Test
    void aRecordingThatBeganInASaveStillSaysSo() {
        game.restore(List.of(10L, 500L));
        game.play(1);

        var replay = Recorder.resume(game.copy(), recorder.replay()).replay();

        assertThat(replay).isEqualTo(recorder.replay());
        assertThat(replay.startsFromSave()).isTrue();
    }

    @Test
    void refusesARecordingThatDoesNotLeadToTheGame() {
        game.play(1, 2);

        assertRefused(List.of(3L, 3L), "it holds steps 0 to 2, but the game is at step 3");
        assertRefused(List.of(2L, 4L), "it is of another game, which stood differently at step 2");
        assertRefused(List.of(1L, 2L), "it is of another game, which stood differently at step 1");
        assertRefused(List.of(2L, 3L, 2L), "it is of another config");
    }

    private void assertRefused(List<Long> save, String reason) {
        assertThatThrownBy(() -> Recorder.resume(Tally.from(save), recorder.replay()))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(reason);
    }
}
