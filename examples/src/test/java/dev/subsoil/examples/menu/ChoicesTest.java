package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.keeping.Sitting;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    private final List<String> opened = new ArrayList<>();
    private final Choices choices = new Choices(
            IntStream.range(0, 14)
                    .<MenuGame>mapToObj(index -> new Named("game " + index, opened))
                    .toList(),
            launch -> assertThat(launch.get()).isNotNull(),
            save -> assertThat(save.remove().get()).isNotNull());

    @Test
    void theKeysChooseAGameADifficultyAndASeed() {
        press(KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT, '4', '2', '7');
        press(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_ENTER);

        assertThat(opened).containsExactly("game 2, hard, red, 42");
    }

    @Test
    void eachGameGetsAFreshSeedUnlessOneWasTyped() {
        Set<String> seeds = new HashSet<>();
        for (int game = 0; game < 5; game++) {
            choices.comeBack();
            seeds.add(choices.typed());
        }
        IntStream.range(0, 30).forEach(digit -> press('9'));
        choices.comeBack();
        press(KeyEvent.VK_ENTER);

        assertThat(seeds).hasSizeGreaterThan(1);
        assertThat(opened).containsExactly("game 0, usual, red, " + "9".repeat(18));
    }

    @Test
    void everySaveAndScoreIsReachedByKeys() {
        press(KeyEvent.VK_C, KeyEvent.VK_W);
        assertThat(opened).isEmpty();
        choices.show(records(2, 2));

        press(KeyEvent.VK_C, KeyEvent.VK_W);
        press(KeyEvent.VK_TAB, KeyEvent.VK_TAB, KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);
        press(KeyEvent.VK_TAB, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);

        assertThat(opened).containsExactly("save 0", "score 0", "save 1", "score 1");
    }

    @Test
    void aClickFindsEachControlInAWindowOfAnyShape() {
        press(KeyEvent.VK_UP);
        choices.show(records(9, 9));
        choices.list(Control.Kind.SAVE).moveBy(3);

        assertThat(choices.controls()).contains(new Control(Control.Kind.GAME, 13));
        for (Layout layout : List.of(Layout.fitting(2400, 900), Layout.fitting(580, 1000))) {
            for (Control control : choices.controls()) {
                Rectangle pixels = layout.pixelsOf(Layout.boxOf(control, choices));
                assertThat(layout.controlAt(pixels.getCenterX(), pixels.getCenterY(), choices))
                        .contains(control);
            }
        }
    }

    @Test
    void aSixthSaveIsReachedAndRemovedByAskingTwice() {
        choices.show(records(8, 0));
        press(KeyEvent.VK_DELETE, KeyEvent.VK_DELETE, KeyEvent.VK_TAB, KeyEvent.VK_TAB);
        IntStream.range(0, 20).forEach(row -> press(KeyEvent.VK_DOWN));
        press(KeyEvent.VK_ENTER, KeyEvent.VK_DELETE, KeyEvent.VK_UP, KeyEvent.VK_DELETE);
        assertThat(opened).containsExactly("save 7");

        press(KeyEvent.VK_DELETE);
        assertThat(opened).containsExactly("save 7", "removed 6");
    }

    @Test
    void eachGameKeepsItsOwnSettingsAndADimmedOneStays() {
        press(KeyEvent.VK_F1, KeyEvent.VK_F2, KeyEvent.VK_ENTER, KeyEvent.VK_DOWN);
        press(KeyEvent.VK_LEFT, KeyEvent.VK_F1, KeyEvent.VK_ENTER, KeyEvent.VK_UP, KeyEvent.VK_ENTER);

        assertThat(opened)
                .map(words -> words.replaceFirst(", \\d+$", ""))
                .containsExactly("game 0, usual, blue", "game 1, soft, red", "game 0, usual, blue");
    }

    private void press(int... keys) {
        for (int key : keys) {
            choices.press(key, (char) key, false);
        }
    }

    private Records records(int saves, int scores) {
        return new Records(
                IntStream.range(0, saves)
                        .mapToObj(index -> new Records.Save(row("save " + index), () -> {
                            opened.add("removed " + index);
                            return Path.of("removed");
                        }))
                        .toList(),
                Optional.of("usual"),
                IntStream.range(0, scores)
                        .mapToObj(index -> row("score " + index))
                        .toList(),
                List.of());
    }

    private Records.Row row(String name) {
        return new Records.Row(
                name, "", Instant.EPOCH, () -> Sitting.of(onClosed -> opened.add(name), Optional.empty()));
    }

    private record Named(String title, List<String> opened) implements MenuGame {
        private static final Setting LEVEL = new Setting("Level", List.of("soft", "usual", "hard"), 1);
        private static final Setting COLOUR = Setting.of("Colour", "red", "blue");

        @Override
        public String blurb() {
            return "";
        }

        @Override
        public Setting difficulty() {
            return LEVEL;
        }

        @Override
        public List<Setting> settings() {
            return List.of(COLOUR);
        }

        @Override
        public boolean applies(Setting setting, Setup setup) {
            return setup.index(LEVEL) > 0;
        }

        @Override
        public void drawIcon(Pen pen) {}

        @Override
        public void drawPreview(Picture picture) {}

        @Override
        public Sitting play(Setup setup, long seed) {
            String words = String.join(", ", title, setup.value(LEVEL), setup.value(COLOUR), "" + seed);
            return Sitting.of(onClosed -> opened.add(words), Optional.empty());
        }

        @Override
        public Records records(Setup setup) {
            return new Records(List.of(), Optional.empty(), List.of(), List.of());
        }
    }
}
