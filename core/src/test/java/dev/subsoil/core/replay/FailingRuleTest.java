package dev.subsoil.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A rule throws once in step 201, and the host catches it and plays on to step 208. */
class FailingRuleTest {
    private final Tally game = new Tally();
    private final Recorder<Integer, List<Long>> recorder = Recorder.start(game);
    private final History<Integer, String, List<Long>> history = History.start(game, 60);

    @BeforeEach
    void play() {
        game.play(new int[200]);
        assertThatThrownBy(() -> game.step(Tally.FAULTY)).hasMessage("the rule failed");
        game.play(1, 1, 1, 1, 1, 1, 1);
        game.drain();
    }

    @Test
    void aCorrectionGoesThroughThatStepAndReportsIt() {
        var correction = history.resimulate(List.of(Tally.FAULTY, 1, 1, 1, 1, 1, 1, 2));

        assertThat(game.snapshot()).containsExactly(208L, 85L);
        assertThat(recorder.replay().length()).isEqualTo(208);
        assertThat(correction.added()).containsExactly("208:+2");
        assertThat(correction.failures())
                .singleElement()
                .matches(failure -> "the rule failed".equals(failure.getMessage()));
    }

    @Test
    void aRewindDoesNotThrowTheOldFailure() {
        history.rewind(1);

        assertThat(game.snapshot()).containsExactly(207L, 83L);
    }

    @Test
    void aPlaybackPlaysThatStepOnce() {
        var playback = Playback.of(recorder.replay(), Tally::from);
        playback.seek(200);

        assertThatThrownBy(playback::step).hasMessage("the rule failed");
        playback.tick(60);
        assertThat(playback.game().snapshot()).containsExactly(208L, 84L);
        playback.seek(205);
        assertThat(playback.game().snapshot()).containsExactly(205L, 81L);
    }

    @Test
    void aRestorePastThatStepKeepsTheRecording() {
        game.restore(List.of(205L, 81L));

        assertThat(recorder.replay().length()).isEqualTo(205);
    }
}
