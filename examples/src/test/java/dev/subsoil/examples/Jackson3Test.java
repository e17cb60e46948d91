package dev.subsoil.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import dev.subsoil.mines.format.PlayMetrics;
import dev.subsoil.mines.format.Rawvf;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.json.JsonMapper;

/** The library's values are fields of a host's class under Jackson 3 as under Jackson 2. */
class Jackson3Test {
    private final ObjectMapper two = new ObjectMapper();
    private final JsonMapper three = new JsonMapper();

    record Dig(
            DigSnapshot snapshot,
            DigCombatConfig config,
            List<DigRound> rounds,
            WeaponDef weapon,
            Difficulty difficulty,
            DigState state,
            List<DigInput> inputs,
            List<DigEvent> events) {}

    record Mines(
            MinesSnapshot snapshot,
            BoardConfig config,
            Board board,
            PlayerView view,
            Statistics statistics,
            MinesInput input,
            List<MinesEvent> events) {}

    record Slot(String player, Dig dig, Mines mines, Cell cursor) {}

    @Test
    void bothLinesWriteTheMetricsWhole() throws IOException {
        PlayMetrics metrics = Rawvf.read("Width: 3\nHeight: 1\nBoard:\n0*0\n0.00 lr (8 8)\n2.00 lr (40 8)")
                .metrics();

        assertThat(three.writeValueAsString(metrics))
                .isEqualTo(two.writeValueAsString(metrics))
                .contains("\"bbbv\":2,", "\"humanZini\":2}", "\"path\":32.0,");
    }

    @Test
    void eachLineReadsWhatEitherWrote() throws IOException {
        Slot slot = slot();

        for (String json : List.of(two.writeValueAsString(slot), three.writeValueAsString(slot))) {
            assertThat(three.readValue(json, Slot.class)).isEqualTo(slot);
            assertThat(two.readValue(json, Slot.class)).isEqualTo(slot);
        }
    }

    @Test
    void bothLinesWriteTheSameTree() throws IOException {
        Slot slot = slot();

        assertThat(two.readTree(three.writeValueAsString(slot))).isEqualTo(two.readTree(two.writeValueAsString(slot)));
    }

    @Test
    void aValueGoesThroughATreeAsThroughText() {
        Slot slot = slot();

        assertThat(three.treeToValue(three.valueToTree(slot), Slot.class)).isEqualTo(slot);
    }

    @Test
    void aRefusalIsTheMappersOwnExceptionWithTheLibrarysAsItsCause() {
        assertThatThrownBy(() -> three.readValue("{\"extends\": \"saltglow\", \"lifes\": 5}", DigCombatConfig.class))
                .isInstanceOf(DatabindException.class)
                .hasMessageContaining("did you mean \"lives\"?")
                .cause()
                .isInstanceOf(InvalidDataException.class);
        assertThatThrownBy(() ->
                        three.writeValueAsString(DigPresets.saltglowPreset().withLives(0)))
                .isInstanceOf(DatabindException.class)
                .hasMessageContaining("lives")
                .cause()
                .isInstanceOf(InvalidDataException.class);
    }

    @Test
    void theOddsAreWrittenWhole() throws IOException {
        // The one mine lies beside the 1, in any of three cells, so the right column is safe.
        Probabilities odds = Solver.probabilities(PlayerView.parse("1??\n???", 1));
        String expected = """
                {"exact":true,"safeCells":[{"x":2,"y":0},{"x":2,"y":1}],"mineCells":[],\
                "chances":[[0.0,T,0.0],[T,T,0.0]]}""".replace("T", Double.toString(1 / 3.0));

        assertThat(List.of(two.writeValueAsString(odds), three.writeValueAsString(odds)))
                .containsOnly(expected);
    }

    @Test
    void aRepeatedKeyIsRefused() {
        String config = "{\"extends\": \"saltglow\", \"lives\": 5, \"lives\": 6}";

        assertThatThrownBy(() -> three.readValue(config, DigCombatConfig.class)).hasMessageContaining("given twice");
    }

    /** Jackson 3 writes a value that it finds no properties in as {}, where Jackson 2 refuses. */
    @Test
    void noValueIsWrittenAsAnEmptyObject() {
        List<Class<?>> values = exportedValues();
        List<String> emptied = new ArrayList<>();
        for (Class<?> type : values) {
            var config = two.getSerializationConfig();
            BeanDescription bean = config.introspect(two.constructType(type));
            boolean custom = config.getAnnotationIntrospector().findSerializer(bean.getClassInfo()) != null;
            boolean bare = bean.findJsonValueAccessor() == null
                    && bean.findProperties().stream().noneMatch(BeanPropertyDefinition::couldSerialize);
            if ((custom || bare) && !bean.getClassInfo().hasAnnotation(JsonSerialize.class)) {
                emptied.add(type.getSimpleName());
            }
        }

        assertThat(values).contains(DigSnapshot.class, BoardConfig.class, Replay.class);
        assertThat(emptied).as("types that need @ViaJackson2").isEmpty();
    }

    /** Returns the exported classes that define equality. Records and enums need nothing from either line. */
    private static List<Class<?>> exportedValues() {
        List<String> exported = Libraries.exportedPackages();
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(exported).stream()
                        .filter(type -> exported.contains(type.getPackageName())
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> !type.isRecord()
                                && type.tryGetMethod("equals", Object.class).isPresent())
                        .<Class<?>>map(JavaClass::reflect)
                        .toList();
    }

    private static Slot slot() {
        return new Slot("one", dig(), mines(), Cell.of(2, 3));
    }

    private static Dig dig() {
        DigCombatConfig config = DigPresets.saltglowPreset().withSeed(Long.MIN_VALUE + 1);
        DigCombat game = DigCombat.createDigCombat(config);
        game.tick(5, DigInput.of(Direction.DOWN, false));
        game.tick(0.11, DigInput.of(Direction.LEFT, true));
        List<DigEvent> events = game.drain();
        assertThat(events).hasSizeGreaterThan(3);
        return new Dig(
                game.snapshot(),
                config,
                config.rounds(),
                config.weapon().orElseThrow(),
                config.difficulty(),
                game.state(),
                List.of(DigInput.NONE, DigInput.of(Direction.UP, true)),
                events);
    }

    private static Mines mines() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(7));
        game.tick(0, MinesInput.reveal(Cell.of(4, 4)));
        game.tick(1.5, MinesInput.toggleFlag(Cell.of(29, 15)));
        List<MinesEvent> events = game.drain();
        assertThat(events).hasSize(2);
        return new Mines(
                game.snapshot(),
                game.config(),
                game.board(),
                game.view(),
                game.statistics(),
                MinesInput.chord(Cell.of(1, 2)).after(250),
                events);
    }
}
