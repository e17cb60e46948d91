package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    private final List<String> opened = new ArrayList<>();
    private final Choices choices = new Choices(
            IntStream.range(0, 14)
                    .<MenuGame>mapToObj(index -> new Named("game " + index, opened))
                    .toList(),
            launch -> assertThat(launch.get()).isNotNull());

    @Test
    void theKeysChooseAGameADifficultyAndASeed() {
        press(KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, '4', '2', '7');
        press(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_ENTER);

        assertThat(opened).containsExactly("game 2, hard, 42");
    }

    @Test
    void eachGameGetsAFreshSeedUnlessOneWasTyped() {
        Set<String> seeds = new HashSet<>();
        for (int game = 0; game < 5; game++) {
            choices.comeBack();
            seeds.add(choices.seed());
        }
        IntStream.range(0, 30).forEach(digit -> press('9'));
        choices.comeBack();
        press(KeyEvent.VK_ENTER);

        assertThat(seeds).hasSizeGreaterThan(1);
        assertThat(opened).containsExactly("game 0, usual, " + "9".repeat(18));
    }

    @Test
    void everySaveAndScoreIsReachedByKeys() {
        press(KeyEvent.VK_C, KeyEvent.VK_W);
        assertThat(opened).isEmpty();
        choices.show(
                new Records(List.of(row("new"), row("old")), List.of(row("best"), row("second")), List.of(), true));

        press(KeyEvent.VK_C, KeyEvent.VK_W);
        press(KeyEvent.VK_TAB, KeyEvent.VK_TAB, KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);
        press(KeyEvent.VK_TAB, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);

        assertThat(opened).containsExactly("new", "best", "old", "second");
    }

    @Test
    void aClickFindsEachControlInAWindowOfAnyShape() {
        press(KeyEvent.VK_UP);
        List<Records.Row> full = Collections.nCopies(Records.ROWS, row(""));
        choices.show(new Records(full, full, List.of(), true));

        assertThat(choices.controls()).contains(new Control(Control.Kind.GAME, 13));
        for (Layout layout : List.of(Layout.fitting(2400, 900), Layout.fitting(580, 1000))) {
            for (Control control : choices.controls()) {
                Rectangle pixels = layout.pixelsOf(Layout.boxOf(control, choices));
                assertThat(layout.controlAt(pixels.getCenterX(), pixels.getCenterY(), choices))
                        .contains(control);
            }
        }
    }

    private void press(int... keys) {
        for (int key : keys) {
            choices.press(key, (char) key, false);
        }
    }

    private Records.Row row(String name) {
        return new Records.Row(name, "", Instant.EPOCH, () -> Sitting.unkept(onClosed -> opened.add(name)));
    }

    private record Named(String title, List<String> opened) implements MenuGame {
        @Override
        public String blurb() {
            return "";
        }

        @Override
        public List<String> levels() {
            return List.of("soft", "usual", "hard");
        }

        @Override
        public void drawIcon(Pen pen) {}

        @Override
        public void drawPreview(Picture picture) {}

        @Override
        public Sitting play(String level, long seed) {
            return Sitting.unkept(onClosed -> opened.add(title + ", " + level + ", " + seed));
        }

        @Override
        public Records records(String level) {
            return Records.NEVER_KEPT;
        }
    }
}
