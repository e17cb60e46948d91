package dev.subsoil.examples.dig.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.dig.view.Caption;
import org.junit.jupiter.api.Test;

class RemarksTest {
    private static final Caption PLAIN = Caption.of("Mine", "").withReadout("Bombs: 3");

    private final DigCombat game = DigCombat.createDigCombat(
            DigPresets.saltglowPreset().withProperties(Settings.NONE.with("event too-dear", "Too dear.")));
    private final Remarks remarks = new Remarks();

    @Test
    void anEventsWordsShowForTwoSeconds() {
        assertThat(remarks.take(eventAtStep100("too-dear"), game)).isTrue();

        assertThat(remarks.addTo(PLAIN.withBanner("SHOP", "Boots"), 100).details())
                .containsExactly("Boots", "Too dear.");
        assertThat(remarks.addTo(PLAIN, 219).readout()).isEqualTo("Too dear.");
        assertThat(remarks.addTo(PLAIN, 220)).isEqualTo(PLAIN);
    }

    @Test
    void rewindingTakesThemBack() {
        remarks.take(eventAtStep100("too-dear"), game);

        assertThat(remarks.addTo(PLAIN, 99)).isEqualTo(PLAIN);
        assertThat(remarks.addTo(PLAIN, 101)).isEqualTo(PLAIN);
    }

    @Test
    void anEventWithoutWordsIsLeftToTheRenderer() {
        assertThat(remarks.take(eventAtStep100("blast"), game)).isFalse();
    }

    private static DigEvent eventAtStep100(String name) {
        return new DigEvent.Custom(100, "shop", name, 0, 1, 1, null);
    }
}
