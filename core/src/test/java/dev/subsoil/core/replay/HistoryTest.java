package dev.subsoil.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final Tally game = new Tally();
    private final History<Integer, String, List<Long>> history = History.start(game, 40);

    @Property(tries = 100, seed = "1")
    void goesBackAnyNumberOfStepsThatItHolds(@ForAll long seed) {
        Tally tally = new Tally();
        var past = History.start(tally, 40);
        Random random = new Random(seed);
        List<Integer> inputs = new ArrayList<>();
        int held = 0;
        for (int turn = 0; turn < 20; turn++) {
            int[] more = random.ints(random.nextInt(60), 0, 9).toArray();
            tally.play(more);
            Arrays.stream(more).forEach(inputs::add);
            held = Math.min(40, held + more.length);
            assertThat(past.size()).isEqualTo(held);

            int back = random.nextInt(held + 1);
            past.rewind(back);
            held -= back;
            inputs.subList(inputs.size() - back, inputs.size()).clear();
            assertThat(tally.snapshot())
                    .containsExactly(
                            (long) inputs.size(),
                            inputs.stream().mapToLong(i -> i).sum());
        }
    }

    @Test
    void aCorrectionDeliversOnlyWhatIsNewAndRetractsWhatWasWrong() {
        game.play(1, 2, 3, 4);
        game.drain();

        var correction = history.resimulate(List.of(2, 9, 4));

        assertThat(correction).isEqualTo(new Correction<>(List.of("3:+9"), List.of("3:+3")));
        assertThat(game.snapshot()).containsExactly(4L, 16L);
        assertThat(game.drain()).isEmpty();
    }

    @Test
    void eventsThatWereNeverDrainedAreNeitherLostNorRetracted() {
        game.play(1, 2, 3);

        assertThat(history.resimulate(List.of(2, 0))).isEqualTo(new Correction<>(List.of("1:+1", "2:+2"), List.of()));
    }

    @Test
    void refusesToGoFurtherThanItHolds() {
        game.play(1, 2);

        assertThatThrownBy(() -> history.rewind(3)).hasMessage("steps: 3 is out of range; the history holds 0 to 2");
        assertThat(game.snapshot()).containsExactly(2L, 3L);
    }

    @Test
    void aRestoreEmptiesItAndClosingEndsIt() {
        game.play(1, 2);
        game.restore(List.of(7L, 7L));
        assertThat(history.size()).isZero();

        game.play(1);
        history.close();
        game.play(1);
        assertThat(history.size()).isZero();
    }

    /** The model keeps every input, and works out the events that a host should hold from them alone. */
    @Property(tries = 100, seed = "2")
    void aHostThatAppliesEachCorrectionHoldsTheEventsOfTheTrueInputs(@ForAll long seed) {
        Tally tally = new Tally();
        var past = History.start(tally, 40);
        var recorder = Recorder.start(tally);
        Random random = new Random(seed);
        List<Integer> truth = new ArrayList<>();
        List<String> held = new ArrayList<>();
        for (int turn = 0; turn < 40; turn++) {
            for (int input : random.ints(random.nextInt(20), 0, 3).toArray()) {
                tally.step(input);
                truth.add(input);
                held.addAll(random.nextBoolean() ? tally.drain() : List.of());
            }
            int from = truth.size() - random.nextInt(past.size() + 1);
            var corrected = random.ints(random.nextInt(45), 0, 3).boxed().toList();
            var correction = past.resimulateFrom(from, corrected);
            truth.subList(from, truth.size()).clear();
            truth.addAll(corrected);
            correction
                    .retracted()
                    .forEach(event -> assertThat(held.remove(event)).isTrue());
            held.addAll(correction.added());
        }
        assertThat(recorder.replay().inputs()).isEqualTo(truth);
        assertThat(held.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, truth.size())
                        .filter(step -> truth.get(step) != 0)
                        .mapToObj(step -> (step + 1) + ":+" + truth.get(step))
                        .sorted()
                        .toList());
    }

    @Test
    void aSteadyRollbackOfEightCopiesNoGameAndPlaysOneStepBeyondItsNine() {
        List<Integer> eight = Collections.nCopies(8, 0);
        Runnable frame = () -> {
            game.step(0);
            history.resimulate(eight);
        };
        game.play(new int[8]);
        IntStream.range(0, 100).forEach(i -> frame.run());
        game.counts.copies = 0;
        game.counts.steps = 0;

        IntStream.range(0, 1000).forEach(i -> frame.run());

        assertThat(game.counts.copies).isZero();
        assertThat(game.counts.steps).isBetween(9000, 10_000);
    }

    @Test
    void anInputThatTheGameRefusesLeavesItAsItWas() {
        game.play(1, 2);
        game.drain();
        game.play(3, 4);
        List<Integer> tooMany = new ArrayList<>(Collections.nCopies(80, 1));
        tooMany.add(Tally.ILLEGAL);

        assertThatThrownBy(() -> history.resimulate(List.of(9, 9, Tally.ILLEGAL)))
                .hasMessage("that is no move");
        assertThatThrownBy(() -> history.resimulateFrom(1, tooMany)).hasMessage("that is no move");

        assertThat(game.snapshot()).containsExactly(4L, 10L);
        assertThat(game.drain()).containsExactly("3:+3", "4:+4");
    }

    @Test
    void aCorrectionCanMoveTheEndOfAGameAndItsContinue() {
        game.play(1, Tally.QUIT, 5, Tally.CONTINUE, 2);
        game.drain();

        history.resimulateFrom(1, List.of(3, Tally.QUIT, 5, 5, Tally.CONTINUE));
        assertThat(game.snapshot()).containsExactly(4L, 4L);
        history.rewind(1);
        assertThat(game.outcome().status()).isEqualTo("over");
    }

    @Test
    void followsAGameIntoAnotherConfig() {
        game.play(new int[100]);
        game.restore(List.of(0L, 0L, 2L));
        game.play(new int[50]);

        history.resimulate(List.of(1, 2, 3));

        assertThat(game.snapshot()).containsExactly(50L, 12L, 2L);
    }
}
