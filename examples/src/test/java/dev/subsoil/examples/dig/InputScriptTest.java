package dev.subsoil.examples.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.preset.DigPresets;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputScriptTest {
    private static final DigCombat THREE =
            DigCombat.createDigCombat(DigPresets.saltglowPreset().withPlayers(3));

    private static List<String> steps(String text) {
        InputScript script = InputScript.parse(text, THREE);
        return LongStream.range(0, script.length())
                .mapToObj(step -> script.next().toString())
                .toList();
    }

    @Test
    void seatsFollowBarsAndThoseLeftOutHoldNothing() {
        assertThat(steps("2 left fire | up | -\n1 - || down # two bars\n1 right"))
                .containsExactly("left fire | up", "left fire | up", "- | - | down", "right");
    }

    @Test
    void anySeatGivesACommandOnce() {
        assertThat(steps("- | command drop-out\n2 left | - | command give-up\ncommand continue"))
                .containsExactly(
                        "- | - command drop-out", "left | - | - command give-up", "left", "- command continue");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1\u00a0left\n1\u202f-\u2009fire\ncommand\u3000give-up",
                "1 Left\u000b1 \u2013 \ufb01re\u2028Command give\u2011up\u00a0",
                "\uff11 le\u00adft\u200b\r\n1 \u2212 fire\rcommand\tgive\u2014up\n\n"
            })
    void whatAWordProcessorMakesOfTheTextReadsAsThePlainTextDoes(String typed) {
        assertThat(steps(typed)).containsExactly("left", "- fire", "- command give-up");
    }

    @Test
    void mistakesAreNamedWithTheirLines() {
        assertThatThrownBy(() -> steps("# a note\r\n\r\n1 l\u0435ft\n1 up | up | up | up\n1 up | sideways"))
                .hasMessageContaining("(with U+0435) is not a move; use up, down, left, right or - (line 3)")
                .hasMessageContaining("is for 4 seats, but the game has 3")
                .hasMessageContaining("\"sideways\" is not a move");
    }
}
