package dev.subsoil.core.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What becomes of a recording when its game is restored, reset or corrected. */
class RecorderTest {
    private final Tally game = new Tally();
    private final Recorder<Integer, List<Long>> recorder = Recorder.start(game);

    @Test
    void aRestoreOfTheSameMomentChangesNothing() {
        game.play(1, 2, Tally.QUIT);
        var before = recorder.replay();

        game.restore(game.snapshot());

        assertThat(recorder.replay()).isEqualTo(before);
        assertThat(recorder.drainFinished()).isEmpty();
        assertThat(game.markedRewound).isFalse();
    }

    @Test
    void aRestoreOfAnEarlierMomentCutsTheRecordingBackAndKeepsTheFinishedGame() {
        game.play(1, 2);
        List<Long> save = game.snapshot();
        game.play(Tally.QUIT);
        var finished = recorder.replay();

        game.restore(save);
        game.play(7);

        assertThat(recorder.replay().verify(new Tally()).message())
                .isEqualTo("verified: score 10 (playing) after 3 steps; the recording was rewound");
        assertThat(recorder.drainFinished()).containsExactly(finished);
        assertThat(game.markedRewound).isTrue();
    }

    @Test
    void aQuickLoadAfterANewGameComesBackToItsRecording() {
        game.play(1, 2);
        var before = recorder.replay();
        List<Long> save = game.snapshot();
        game.reset();
        game.play(9, 9, 9);

        game.restore(save);

        assertThat(recorder.replay()).isEqualTo(before);
    }

    @Test
    void aFinishedGameOutlivesAReset() {
        game.play(3, Tally.QUIT);
        var first = recorder.replay();

        game.reset();
        assertThat(recorder.replay()).isEqualTo(first);
        assertThat(recorder.save().recording().orElseThrow().length()).isZero();
        game.play(4, Tally.QUIT);
        var second = recorder.replay();
        game.reset();
        game.play(5);
        game.reset();

        assertThat(second.rank(new Tally()).score()).hasValue(-999_996);
        assertThat(recorder.drainFinished()).containsExactly(first, second);
        assertThat(recorder.drainFinished()).isEmpty();
    }

    @Test
    void finishedGamesThatNobodyAsksForAreBounded() {
        for (int round = 1; round <= 1005; round++) {
            game.play(100 + round, Tally.QUIT);
            game.reset();
        }

        assertThat(recorder.drainFinished())
                .hasSize(1000)
                .first()
                .matches(replay -> replay.inputs().contains(106));
    }

    @Test
    void aCorrectionMarksTheRecordingOnlyIfItChangesAnInput() {
        var history = History.start(game, 8);
        game.play(1, 2, 3);

        history.resimulate(List.of(2, 3));
        assertThat(List.of(recorder.replay().wasRewound(), game.markedRewound)).containsOnly(false);
        history.resimulate(List.of(2, 4));
        assertThat(List.of(recorder.replay().wasRewound(), game.markedRewound)).containsOnly(true);
    }

    @Test
    void aHostsMarksLastThroughASaveButNotIntoTheNextGame() {
        game.play(1);
        recorder.markAssisted();
        recorder.markRewound();

        var later = recorder.save().resume(Tally::from).recorder().replay();
        game.reset();

        assertThat(List.of(later.wasAssisted(), later.wasRewound())).containsOnly(true);
        assertThat(List.of(recorder.replay().wasAssisted(), recorder.replay().wasRewound()))
                .containsOnly(false);
    }

    @Test
    void aSaveOfAGameThatHasPlayedOnPastItsRecordingHoldsNone() {
        game.play(1);
        recorder.close();
        assertThat(recorder.save().recording()).isPresent();

        game.play(2);

        assertThat(recorder.save().snapshot()).containsExactly(2L, 3L);
        assertThat(recorder.save().recording()).isEmpty();
    }

    /** The model keeps the inputs that lead to each save, and so knows what the recording must hold. */
    @Property(tries = 60, seed = "1")
    void theRecordingAlwaysLeadsToTheGame(@ForAll long seed) {
        Random random = new Random(seed);
        Tally tally = new Tally();
        var recording = Recorder.start(tally);
        List<Integer> truth = new ArrayList<>();
        for (int turn = 0; turn < 12; turn++) {
            random.ints(random.nextInt(500), 0, 3).forEach(input -> {
                tally.step(input);
                truth.add(input);
            });
            truth.subList(random.nextInt(truth.size() + 1), truth.size()).clear();
            tally.restore(List.of(
                    (long) truth.size(), truth.stream().mapToLong(i -> i).sum()));

            var replay = recording.save().resume(Tally::from).recorder().replay();
            assertThat(replay.inputs()).isEqualTo(truth);
            assertThat(replay.verify(new Tally()).isVerified()).isTrue();
        }
    }
}
