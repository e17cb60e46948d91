package dev.subsoil.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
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
}
