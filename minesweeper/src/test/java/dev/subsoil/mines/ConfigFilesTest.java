package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.conformance.Generated;
import dev.subsoil.core.conformance.KeyReference;
import dev.subsoil.core.conformance.KeySchema;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.keys.Keys;
import dev.subsoil.core.internal.keys.Shapes;
import dev.subsoil.core.internal.keys.Struct;
import dev.subsoil.mines.internal.rules.Level;
import dev.subsoil.mines.internal.rules.RecipeKeys;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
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

    /** The declared keys, under the exported type, whose Javadoc describes them. */
    private static final Struct<BoardConfig> KEYS = new Struct<>(BoardConfig.class) {
        @Override
        public BoardConfig blank() {
            return BoardConfig.defaults();
        }

        @Override
        public BoardConfig visit(Keys keys, BoardConfig config) {
            return Conversions.config(new RecipeKeys().visit(keys, Conversions.recipe(config)));
        }
    };

    @Test
    void theSchemaInTheJarFollowsFromTheKeys() throws IOException {
        ObjectNode presets = KeySchema.of(Shapes.choice(Level.values(), "a preset"), true)
                .put("description", "The preset to start from; list only what differs.");
        Generated.assertCurrent(
                Path.of("src/main/resources/dev/subsoil/mines/config.schema.json"),
                Json.pretty(KeySchema.ofFile("A Subsoil minesweeper config", KEYS, presets)));
    }

    @Test
    void theReferencePageFollowsFromTheKeys() throws IOException {
        Generated.assertCurrent(Path.of("../docs/minesweeper-keys.md"), """
                # Every key of a minesweeper config

                This page is for looking things up; [Minesweeper](minesweeper.md) teaches how the keys work together.
                `ConfigFilesTest` writes it from the source, so change it there.

                A cell is `[x, y]` or `{"x": 4, "y": 0}`, counted from 0 at the top left. Besides the keys here, a file may
                have `$schema`, and `extends` with `beginner`, `intermediate` or `expert`.
                """ + KeyReference.tables(KEYS));
    }

    @Test
    void everyAttributeIsAKey() {
        assertThat(Arrays.stream(BoardConfig.class.getMethods())
                        .map(method -> method.getName())
                        .filter(name -> name.startsWith("with")))
                .map(name -> Character.toLowerCase(name.charAt(4)) + name.substring(5))
                .hasSameElementsAs(KEYS.names());
    }
}
