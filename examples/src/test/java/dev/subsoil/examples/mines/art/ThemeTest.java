package dev.subsoil.examples.mines.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ThemeTest {
    @ParameterizedTest
    @CsvSource({
        "darkred, 8B0000",
        "gray50, 7F7F7F",
        "Grey90, E5E5E5",
        "Light Sky Blue, 87CEFA",
        "gold3, CDAD00",
        "orange, FFA500",
        "teal, 008080",
        "green, 008000",
        "green1, 00FF00"
    })
    void aColourHasItsUsualName(String name, String hex) {
        assertThat(new Colors().convert(name)).isEqualTo(Color.decode("#" + hex));
    }

    @Test
    void aFlagOverridesTheThemeWhereverItStands() {
        Theme theme = CommandLine.populateCommand(new Theme(), "--hit-color", "red", "--theme", "PLAIN");
        assertThat(theme.look().hit()).isEqualTo(Color.RED);
        assertThat(theme.look().covered()).isEqualTo(new Color(0x3F3F3F));
        assertThat(theme.look().mineChar()).isEqualTo("M");
        assertThat(theme.title()).isEqualTo("Mine Sweeper in R");
    }
}
