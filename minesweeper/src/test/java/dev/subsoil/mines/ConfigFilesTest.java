package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfigFilesTest {
    @Test
    void aConfigExtendsAPresetAndForgivesHowPeopleWrite() {
        String text = "\uFEFF// Friday's board\r\n{\"$schema\": \"x\", \"extends\": \"Expert\", \"mines\": \"120\",\r\n"
                + " \"height\": 20.0, \"firstClick\": \"OPENING\", /* fresh */ \"seed\": 9007199254740993,}";
        BoardConfig config = MinesJson.readConfig(SaveFiles.decode(text.getBytes(StandardCharsets.UTF_16LE)));
        assertThat(config)
                .isEqualTo(BoardConfig.of(30, 20, 120)
                        .withFirstClick(FirstClick.OPENING)
                        .withSeed(9_007_199_254_740_993L));
        assertThat(MinesJson.readConfig(MinesJson.write(config))).isEqualTo(config);
        assertThat(MinesJson.readConfig("{\"extends\": \"expert\", \"mines\": null}")
                        .mineCount())
                .isEqualTo(96);
    }

    @Test
    void allProblemsComeTogetherWithPathLineAndSuggestion() {
        assertThatThrownBy(() -> MinesJson.readConfig("""
                {"extend": "expert",
                 "firstClick": "opning",
                 "mines": 0}"""))
                .hasMessageContainingAll(
                        "extend: \"extend\" is not a key here; did you mean \"extends\"? (line 1)",
                        "firstClick: \"opning\" is not a first-click policy; did you mean \"opening\"? (line 2)",
                        "mines: 0 is too few for a board of 10 x 10");
    }

    @Test
    void aRefusedSizeDoesNotGetTheMinesBlamedToo() {
        for (String size : List.of("\"width\": 2.5", "\"widht\": 30", "\"extends\": \"expret\"")) {
            var refusal = catchThrowableOfType(
                    InvalidDataException.class, () -> MinesJson.readConfig("{" + size + ", \"mines\": 99}"));
            assertThat(refusal.problems()).hasSize(1);
        }
    }

    @Test
    void otherFilesAndInvalidConfigsAreRefusedBothWays() {
        assertThatThrownBy(() -> MinesJson.readConfig(MinesJson.write(Board.parse("*."))))
                .hasMessageContaining("another kind");
        assertThatThrownBy(() -> MinesJson.write(BoardConfig.beginner().withMines(0)))
                .hasMessageContaining("too few");
    }
}
